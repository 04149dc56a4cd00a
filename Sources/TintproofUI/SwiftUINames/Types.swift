import TintproofViews

// SwiftUI's types that have another name here, or no counterpart in a terminal. Using one is an
// error that says what to write. Swift prefers any available declaration to an unavailable one, so
// an app's own types of these names are not affected, whichever module they are in.

@available(*, unavailable, message: "write SplitView { sidebar } second: { detail }")
public typealias NavigationSplitView = _SwiftUIView

@available(*, unavailable, message: "write SplitView { leading } second: { trailing }")
public typealias HSplitView = _SwiftUIView

@available(*, unavailable, message: "write SplitView(.vertical) { top } second: { bottom }")
public typealias VSplitView = _SwiftUIView

@available(*, unavailable, message: "write NavigationStack { … }")
public typealias NavigationView = _SwiftUIView

@available(
  *, unavailable,
  message: "write Tabs(selection: $tab) { Tab(\"Title\", value: 1) { … } }"
)
public typealias TabView = _SwiftUIView

@available(*, unavailable, message: "write HStack { Icon.success; Text(\"Title\") }")
public typealias Label = _SwiftUIView

@available(
  *, unavailable,
  message: "a terminal shows no images; write an Icon, such as Icon.success"
)
public typealias Image = _SwiftUIView

@available(
  *, unavailable,
  message: """
    write Card("Title") { … }, or put Text("Title").textStyle(.heading2) above the views
    """
)
public typealias Section = _SwiftUIView

@available(*, unavailable, message: "write Card(\"Title\") { … }")
public typealias GroupBox = _SwiftUIView

@available(
  *, unavailable,
  message: "write HStack { Text(label).foreground(.muted); Spacer(); Text(value) }"
)
public typealias LabeledContent = _SwiftUIView

@available(
  *, unavailable,
  message: "write Spinner(\"Title\"), or ProgressBar(\"Title\", value: 0.5)"
)
public typealias ProgressView = _SwiftUIView

@available(*, unavailable, message: "write TextField(\"Title\", text: $text, kind: .secure)")
public typealias SecureField = _SwiftUIView

@available(*, unavailable, message: "write TextArea(\"Title\", text: $text)")
public typealias TextEditor = _SwiftUIView

@available(
  *, unavailable,
  message: "write WidthReader { width in … }, or .frame(width: .fraction(0.5))"
)
public typealias GeometryReader = _SwiftUIView

@available(
  *, unavailable,
  message: "write ScrollView(position: $position) { … }, and call position.scrollTo(id:)"
)
public typealias ScrollViewReader = _SwiftUIView

@available(
  *, unavailable,
  message: "write Grid(columns: [nil, .fill]) { … }, which fills its rows in order"
)
public typealias GridRow = _SwiftUIView

@available(
  *, unavailable,
  message: "values do not flow up the tree; pass a Binding or an @Observable model down"
)
public protocol PreferenceKey {}

@available(*, unavailable, message: "mark the class @Observable, and keep it in @State")
public protocol ObservableObject: AnyObject {}

@available(
  *, unavailable,
  message: "change the state directly; components animate with the theme's motion tokens"
)
public func withAnimation(_ animation: _SwiftUIValue? = nil, _ body: () -> Void) {}
