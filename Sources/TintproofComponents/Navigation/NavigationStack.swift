import Tintproof
import TintproofViews

/// Shows a root view, and screens that open on top of it. Esc or the back control goes back.
///
/// The screens behind keep their state, their scroll position and their focus.
///
/// ```swift
/// NavigationStack {
///   VStack {
///     NavigationLink("Billing") { Text("Next invoice: 1 March") }
///     NavigationLink("Deploy 482", value: 482)
///   }
///   .navigationTitle("Checkout")
///   .navigationDestination(for: Int.self) { Text("Deploy \($0) is live") }
/// }
/// ```
public struct NavigationStack<Root: View>: View {
  private let path: ErasedPath?
  private let root: Root

  @State private var navigator: Navigator = Navigator()

  /// Creates a stack that keeps its own screens.
  public init(@ViewBuilder root: () -> Root) {
    path = nil
    self.root = root()
  }

  /// Creates a stack with a screen for each value in `path`. Changing the path pushes and pops.
  /// For values of several types, use an array of `AnyHashable`.
  public init<Value: Hashable>(path: Binding<[Value]>, @ViewBuilder root: () -> Root) {
    self.path = ErasedPath(path)
    self.root = root()
  }

  public var body: some View {
    navigator.follow(path)
    return ScreenStack(root: AnyView(root), navigator: navigator, screens: navigator.screens)
  }
}

/// Draws every screen, with all but the top one covered. The root is at depth 0.
private struct ScreenStack: CanvasView {
  let root: AnyView
  let navigator: Navigator
  let screens: [Navigator.Screen]
  let declarations: NavigationDeclarations = NavigationDeclarations()

  /// The columns that a pushed screen slides. It is short, so the screen can be read at once.
  private static let slide: Int = 8

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    // Measuring a screen builds it, and it may declare the destination of the next.
    (0...screens.count).map { screen(at: $0, in: context).size(fitting: limit) }[screens.count]
  }

  func sizing(along axis: Axis, in context: ViewContext) -> Sizing { .flexible }

  func draw(on canvas: Canvas, in context: ViewContext) {
    let back = context.environment.localized(.goBack)
    let keys = screens.suffix(1).map { top in
      KeyBinding([.escape], back) { navigator.dismiss(top.id) }
    }
    let inner = canvas.listen(keys: keys)
    for depth in 0...screens.count { screen(at: depth, in: context).draw(on: inner) }
  }

  private func screen(at depth: Int, in context: ViewContext) -> Subview {
    context.subview(screenView(at: depth, in: context), id: id(at: depth))
  }

  private func screenView(at depth: Int, in context: ViewContext) -> some View {
    let id = id(at: depth)
    let isTop = depth == screens.count
    let content = depth == 0 ? root : declarations.view(for: screens[depth - 1].destination)
    return ScreenLayout(
      content: content, offset: isTop ? slideOffset(in: context) : 0,
      crumbs: { crumbs(upTo: depth, isTop: isTop) },
      back: depth == 0 ? nil : goBack(to: depth - 1)
    )
    .covered(!isTop)
    .transformEnvironment { [weak navigator, weak declarations] environment in
      environment.navigationScope = NavigationScope(
        navigator: navigator, declarations: declarations, id: id)
      guard depth > 0 else { return }
      environment.dismiss = DismissAction { [weak navigator] in navigator?.dismiss(id) }
    }
  }

  private func slideOffset(in context: ViewContext) -> Int {
    let arrived = Double(navigator.pushCount)
    let duration = navigator.isTopNew ? context.theme.motion.slow : .zero
    let remaining = min(arrived - context.eased(arrived, over: duration), 1)
    return Int((remaining * Double(Self.slide)).rounded())
  }

  private func id(at depth: Int) -> Int { depth == 0 ? Navigator.rootID : screens[depth - 1].id }

  /// A covered screen shows no bar, so it needs only its own title, for the bar's height.
  private func crumbs(upTo depth: Int, isTop: Bool) -> [Breadcrumb.Crumb] {
    ((isTop ? 0 : depth)...depth).compactMap { level in
      let title = declarations.titles[id(at: level)]
      return (title ?? (level == 0 ? nil : screens[level - 1].linkTitle)).map {
        Breadcrumb.Crumb(title: $0, open: level == depth ? nil : goBack(to: level))
      }
    }
  }

  private func goBack(to depth: Int) -> @MainActor () -> Void {
    { [navigator, id = screens[depth].id] in navigator.dismiss(id) }
  }
}

/// One screen's content, under a breadcrumb if it has a title or a screen to go back to.
private struct ScreenLayout: CanvasView {
  let content: AnyView
  let offset: Int
  /// The titles are known only once the content has been built.
  let crumbs: () -> [Breadcrumb.Crumb]
  let back: (@MainActor () -> Void)?

  private var needsBar: Bool { back != nil || !crumbs().isEmpty }

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    let size = context.subview(content).size(fitting: limit)
    guard needsBar else { return size }
    let width = bar(in: context).size(fitting: limit).width
    return Size(width: max(size.width, width), height: size.height + barHeight(in: context))
  }

  func draw(on canvas: Canvas, in context: ViewContext) {
    let subview = context.subview(content)
    let hasBar = context.state(needsBar)
    let area = canvas.inset(by: Insets(top: hasBar.value ? barHeight(in: context) : 0))
    subview.draw(on: area[area.bounds.offset(x: offset)], alignment: .topLeading)
    // The bar comes last, so that the focus starts in the content and not on the back control.
    if hasBar.value { bar(in: context).draw(on: canvas[row: 0]) }
    if needsBar != hasBar.value { context.afterDrawing { hasBar.value = needsBar } }
  }

  private func bar(in context: ViewContext) -> Subview {
    context.subview(Breadcrumb(crumbs: crumbs, back: back), id: "bar")
  }

  private func barHeight(in context: ViewContext) -> Int { 1 + context.environment.rows(.md) }
}
