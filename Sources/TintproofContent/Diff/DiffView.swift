import Tintproof
import TintproofComponents
import TintproofText
import TintproofViews

/// Shows a patch, with line numbers, syntax colours and the changed words marked.
///
/// ```swift
/// DiffView(Patch(old: "port = 80\n", new: "port = 443\n", path: "server.toml"))
///   .sideBySide()
/// ```
///
/// It takes the height of the patch, and scrolls when it is given less. Only the visible lines are
/// highlighted and drawn, so the patch can be of any length. Make it once, outside `body`.
public struct DiffView: View {
  private let patch: Patch
  private var prefersSideBySide: Bool = false
  private var wraps: Bool = true

  @State private var position: ScrollPosition = .top
  @Environment(\.self) private var environment: EnvironmentValues

  /// Creates a view of every file in `patch`, and of the text between them.
  public init(_ patch: Patch) {
    self.patch = patch
  }

  /// Creates a view of one file, without the text that came before it.
  public init(_ file: Patch.File) {
    var file = file
    file.leadingText = []
    patch = Patch(files: [file])
  }

  /// Puts the old lines beside the new ones, wherever the view has at least 80 columns.
  public func sideBySide(_ isOn: Bool = true) -> DiffView {
    var copy = self
    copy.prefersSideBySide = isOn
    return copy
  }

  /// Chooses between wrapping long lines, which is the default, and scrolling sideways.
  public func wrapsLines(_ isOn: Bool = true) -> DiffView {
    var copy = self
    copy.wraps = isOn
    return copy
  }

  public var body: some View {
    if patch.files.isEmpty && patch.trailingText.isEmpty {
      EmptyState(environment.localized(.diffEmpty), tone: .success).frame(height: 2)
    } else {
      DiffDocumentReader(content: rows).environment(\.layoutDirection, .leftToRight)
    }
  }

  private func rows(of document: DiffDocument) -> some View {
    WidthReader { width in
      ScrollView(wraps ? .vertical : [.vertical, .horizontal], position: $position) {
        DiffRows(document: document, style: style(of: document, width: width), position: $position)
      }
      .fitsContent()
      .accessibilityLabel(environment.localized(.diffLabel))
    }
    .keyBindings(keys(in: document))
  }

  private func style(of document: DiffDocument, width: Int) -> DiffStyle {
    document.show(patch)
    return DiffStyle(
      width: width, digits: document.digits, signs: document.signs,
      prefersSideBySide: prefersSideBySide, wraps: wraps)
  }

  private func keys(in document: DiffDocument) -> [KeyBinding] {
    // A view that shows everything takes no focus, so its keys would apply to the whole screen.
    guard position.visibleRows.count < position.contentHeight else { return [] }
    let hunks = jumps("n", "N", label: .diffHunk, among: \.hunks, in: document)
    guard patch.files.count > 1 else { return hunks }
    return hunks + jumps("]", "[", label: .diffFile, among: \.files, in: document)
  }

  private func jumps(
    _ next: Key, _ previous: Key, label: Phrase, among stops: KeyPath<DiffOutline, [Int]>,
    in document: DiffDocument
  ) -> [KeyBinding] {
    func jump(by step: Int) {
      let row = document.layout?.row(ofStop: step, among: stops, from: position.offset.y)
      if let row { position.offset.y = row }
    }
    return [
      KeyBinding([next]) { jump(by: 1) }, KeyBinding([previous]) { jump(by: -1) },
      KeyBinding([next, previous], environment.localized(label)),
    ]
  }
}

/// Keeps a document while the view is on the screen. In `@State`, it would last for every row of a
/// lazy stack that was ever shown.
private struct DiffDocumentReader<Content: View>: CanvasView {
  let content: @MainActor (DiffDocument) -> Content

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    subview(in: context).size(fitting: limit)
  }

  func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    subview(in: context).sizing(along: axis)
  }

  func draw(on canvas: Canvas, in context: ViewContext) {
    subview(in: context).draw(on: canvas)
  }

  @MainActor
  private func subview(in context: ViewContext) -> Subview {
    context.subview(content(context.state(DiffDocument()).value))
  }
}
