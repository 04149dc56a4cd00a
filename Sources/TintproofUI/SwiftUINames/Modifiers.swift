import TintproofViews

// SwiftUI's modifiers that have another name here, or no counterpart in a terminal. Using one is an
// error that says what to write. An app's own modifier of the same name takes precedence.
//
// Inside a view, a member hides a global of the same name even if it is unavailable. Swift makes an
// exception for one that is obsolete in the language version, so each is marked as that too.

// MARK: Presenting

extension View {
  @available(*, unavailable, message: "write .dialog(\"Title\", isPresented: $isShown) { … }")
  @available(swift, obsoleted: 1)
  public func sheet(
    isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil,
    @ViewBuilder content: () -> some View
  ) -> Self { self }

  @available(
    *, unavailable,
    message: """
      write .alert("Title", isPresented: $isShown, message: "…", actions: [Command("OK") { … \
      }])
      """
  )
  @available(swift, obsoleted: 1)
  public func confirmationDialog(
    _ title: String, isPresented: Binding<Bool>, @ViewBuilder actions: () -> some View,
    @ViewBuilder message: @MainActor () -> some View = EmptyView.init
  ) -> Self { self }

  @available(
    *, unavailable,
    message: """
      write .alert("Title", isPresented: $isShown, message: "…", actions: [Command("OK") { … \
      }])
      """
  )
  @available(swift, obsoleted: 1)
  public func alert(
    _ title: String, isPresented: Binding<Bool>, @ViewBuilder actions: () -> some View,
    @ViewBuilder message: @MainActor () -> some View = EmptyView.init
  ) -> Self { self }

  @available(
    *, unavailable,
    message: """
      put the buttons in an HStack, or bind keys with .onKey and show them with KeyHints()
      """
  )
  @available(swift, obsoleted: 1)
  public func toolbar(@ViewBuilder content: () -> some View) -> Self { self }

  @available(
    *, unavailable,
    message: "put TextField(\"Search\", text: $query, kind: .search) above the view"
  )
  @available(swift, obsoleted: 1)
  public func searchable(text: Binding<String>, prompt: String = "") -> Self { self }
}

// MARK: Appearance

extension View {
  @available(
    *, unavailable,
    message: """
      write .foreground(.muted) or .foreground(.tone(.error)); colours come from the theme
      """
  )
  @available(swift, obsoleted: 1)
  public func foregroundStyle(_ style: _SwiftUIValue) -> Self { self }

  @available(
    *, unavailable,
    message: """
      write .foreground(.muted) or .foreground(.tone(.error)); colours come from the theme
      """
  )
  @available(swift, obsoleted: 1)
  public func foregroundColor(_ color: _SwiftUIValue) -> Self { self }

  @available(
    *, unavailable,
    message: "a terminal has one font; write Text(…).textStyle(.title), or .bold()"
  )
  @available(swift, obsoleted: 1)
  public func font(_ font: _SwiftUIValue) -> Self { self }

  @available(
    *, unavailable,
    message: "cells are opaque; write .foreground(.muted) to dim text, or .hidden()"
  )
  @available(swift, obsoleted: 1)
  public func opacity(_ opacity: Double) -> Self { self }

  @available(*, unavailable, message: "views appear at once; remove the modifier")
  @available(swift, obsoleted: 1)
  public func transition(_ transition: _SwiftUIValue) -> Self { self }

  @available(
    *, unavailable,
    message: "views change at once; remove the modifier, or draw the steps with .onTimer(every:)"
  )
  @available(swift, obsoleted: 1)
  public func animation(_ animation: _SwiftUIValue?, value: some Equatable) -> Self { self }
}

// MARK: Layout

extension View {
  @available(
    *, unavailable,
    message: """
      write .frame(width: .fill) or .frame(height: .fill); a maximum is a whole number of \
      cells
      """
  )
  @available(swift, obsoleted: 1)
  public func frame(maxWidth: Double = 0, maxHeight: Double = 0, alignment: Alignment = .center)
    -> Self
  { self }

  @available(*, unavailable, message: "write .frame(width: .flexible(minimum: 4))")
  @available(swift, obsoleted: 1)
  public func frame(
    minWidth: Double, maxWidth: Double = 0, minHeight: Double = 0, maxHeight: Double = 0,
    alignment: Alignment = .center
  ) -> Self { self }

  @available(*, unavailable, message: "write .frame(height: .flexible(minimum: 4))")
  @available(swift, obsoleted: 1)
  public func frame(minHeight: Double, maxHeight: Double = 0, alignment: Alignment = .center)
    -> Self
  { self }

  @available(
    *, unavailable,
    message: """
      write .fixedSize() to keep a view whole, or .frame(width: .flexible(weight: 2)) for a \
      larger share
      """
  )
  @available(swift, obsoleted: 1)
  public func layoutPriority(_ priority: Double) -> Self { self }

  @available(*, unavailable, message: "write .padding(.leading, 1) or .padding(.top, 1)")
  @available(swift, obsoleted: 1)
  public func offset(x: Int = 0, y: Int = 0) -> Self { self }

  @available(
    *, unavailable,
    message: """
      write ScrollView { … }.followsEnd(), or bind a position that starts as \
      ScrollPosition.end
      """
  )
  @available(swift, obsoleted: 1)
  public func defaultScrollAnchor(_ anchor: _SwiftUIValue) -> Self { self }
}

// MARK: Events and selection

extension View {
  @available(*, unavailable, message: "write .onClick { … } or .onDoubleClick { … }")
  @available(swift, obsoleted: 1)
  public func onTapGesture(count: Int = 1, perform action: () -> Void) -> Self { self }

  @available(
    *, unavailable,
    message: "write .onKey(\"a\") { … }, or .onEvent { event in … } to decide what is handled"
  )
  @available(swift, obsoleted: 1)
  public func onKeyPress(_ key: Key, action: () -> _SwiftUIValue) -> Self { self }

  @available(
    *, unavailable,
    message: """
      only controls take the focus; write Button(action: { … }) { label }, or call addControl \
      in a CanvasView
      """
  )
  @available(swift, obsoleted: 1)
  public func focusable(_ isFocusable: Bool = true) -> Self { self }

  @available(*, unavailable, message: "write .onChange(of: value) { _ in … }")
  @available(swift, obsoleted: 1)
  public func onChange(of value: some Equatable, initial: Bool = false, _ action: () -> Void)
    -> Self
  { self }

  @available(
    *, unavailable,
    message: "a Picker takes options: and a Tab takes value:, so views need no tag"
  )
  @available(swift, obsoleted: 1)
  public func tag(_ tag: some Hashable) -> Self { self }
}
