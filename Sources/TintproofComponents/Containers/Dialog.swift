import Tintproof
import TintproofViews

extension View {
  /// Shows a window above the screen while `isPresented` is true.
  ///
  /// The dialog is modal: it traps the focus and all keys. Esc closes it, and the focus goes back
  /// to where it was. Content that is too tall scrolls.
  ///
  /// ```swift
  /// Text("Production").dialog("Delete project?", isPresented: .constant(true)) {
  ///   Text("Its 14 deployments go with it.")
  ///   Button("Delete", variant: .destructive) { print("gone") }
  /// }
  /// ```
  public func dialog(
    _ title: String, isPresented: Binding<Bool>, width: Int = 56,
    @ViewBuilder content: @escaping () -> some View
  ) -> some View {
    Presentation(base: self, isPresented: isPresented, style: .dialog(title, width: width)) {
      DialogPanel(title: title, content: content())
    }
  }
}

private struct DialogPanel<Content: View>: View {
  let title: String
  let content: Content

  var body: some View {
    Panel(
      title: title,
      content: ScrollView { VStack(spacing: .md) { content }.frame(width: .fill) }.padding(.md)
    )
    .foreground(.text)
  }
}

extension View {
  /// Shows a dialog with a message and a row of buttons, any of which closes it.
  ///
  /// With no `actions` there is one button, OK. Otherwise Cancel comes first and has the focus, so
  /// that an accidental Enter does no harm. The last action is the primary button.
  ///
  /// ```swift
  /// Text("Production").alert(
  ///   "Delete project?", isPresented: .constant(true), message: "Its 14 deployments go with it.",
  ///   actions: [Command("Delete") { print("gone") }.destructive()])
  /// ```
  public func alert(
    _ title: String, isPresented: Binding<Bool>, message: String, actions: [Command] = []
  ) -> some View {
    dialog(title, isPresented: isPresented) {
      Text(message)
      AlertButtons(actions: actions.flatMap(\.flattened), isPresented: isPresented)
    }
  }
}

private struct AlertButtons: View {
  let actions: [Command]
  let isPresented: Binding<Bool>

  @Environment(\.self) private var environment: EnvironmentValues

  var body: some View {
    ViewThatFits {
      HStack { buttons }
      VStack(alignment: .trailing) { buttons }
    }
    .frame(width: .fill, alignment: .topTrailing)
  }

  @ViewBuilder private var buttons: some View {
    Button(
      environment.localized(actions.isEmpty ? .acknowledge : .cancelAlert),
      variant: actions.isEmpty ? .primary : .secondary
    ) { isPresented.wrappedValue = false }
    ForEach(0..<actions.count) { index in
      let action = actions[index]
      Button(action.title, variant: variant(at: index), icon: action.icon) {
        isPresented.wrappedValue = false
        action.action()
      }
      .disabled(!action.isEnabled)
    }
  }

  private func variant(at index: Int) -> Button.Variant {
    actions[index].isDestructive ? .destructive : index == actions.count - 1 ? .primary : .secondary
  }
}

extension Phrase {
  fileprivate static let acknowledge: Phrase = Phrase(
    "OK", es: "Aceptar", de: "OK", ar: "حسنًا", hi: "ठीक है")
  fileprivate static let cancelAlert: Phrase = Phrase(
    "Cancel", es: "Cancelar", de: "Abbrechen", ar: "إلغاء", hi: "रद्द करें")
}
