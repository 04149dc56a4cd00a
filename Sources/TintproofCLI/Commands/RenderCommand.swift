import Tintproof
@_spi(Package) import TintproofCatalog
import TintproofRender
import TintproofViews

enum RenderCommand {
  private enum Format: String, CaseIterable {
    case text, ansi, snapshot, svg
  }

  private static let defaultWidth: Int = 100
  private static let list: Option = Option(name: "--list", summary: "Name the pages, one a line.")
  private static let all: Option = Option(
    name: "--all", summary: "Write every page and the contrast table to index.html in -o's folder.")
  private static let size: Option = Option(
    name: "--size", value: .text("WxH"),
    summary: "Columns and rows. The default is \(defaultWidth) wide, and as tall as the page.")
  private static let format: Option = .format(Format.self)

  static let command: Command = Command(
    name: "render", summary: "Draw a catalog page, with no terminal needed.",
    details: "It works on any theme that loads, readable or not.",
    operands: [
      Operand(name: "PAGE", summary: "A page such as components/button.", count: .optional)
    ],
    options: [list, all, size, format] + Option.themeChoice + Option.drawing + [.output, .force],
    examples: [
      Command.Example("render overview --theme sunset --format ansi", "A look at a theme."),
      Command.Example("render overview --theme acme.json --format svg -o acme.svg", "A picture."),
      Command.Example("render components/button --size 80x24 --format snapshot", "For a test."),
      Command.Example("render --all --theme acme.json -o gallery", "A web page to send."),
    ], action: run)

  @MainActor
  private static func run(_ arguments: Arguments, console: Console) throws -> ExitStatus {
    guard !arguments.contains(all) else {
      if let other = [list, size, format].first(where: arguments.contains)?.name
        ?? arguments.operands.first.map({ _ in "PAGE" })
      {
        throw Failure("\(all.name) takes no \(other)", help: "leave one of them out")
      }
      try GalleryExport(arguments: arguments, console: console).write()
      return .success
    }
    guard let name = try arguments.operand(named: "PAGE", unless: list, of: "render") else {
      try console.deliver(CatalogPage.all.map { $0.id + "\n" }.joined(), as: arguments)
      return .success
    }
    let page = try page(named: name)
    let format = arguments.keyword(format) ?? Format.text
    let givenSize = try arguments[size].map(Size.init(argument:))
    let theme = try ThemeFinder(arguments, console: console).chosenTheme()
    let store = ThemeStore.showing(theme, arguments.appearance(in: console))

    var options = try arguments.viewOptions()
    let isOnTerminal = format == .ansi && arguments.outputPath == nil && console.output.isTerminal
    options.depth =
      options.depth ?? console.preference("TINTPROOF_DEPTH")
      ?? (isOnTerminal ? console.output.depth : .truecolor)
    let size =
      givenSize
      ?? Size(
        width: defaultWidth,
        height: page.fittingHeight(width: defaultWidth, store: store, options: options))
    let frame = Catalog(store: store, page: page.id)
      .rendered(size: size, store: store, options: options)
    let title = "\(page.id) in \(theme.name), \(frame.appearance.rawValue)"
    try console.deliver(text(of: frame, as: format, title: title), as: arguments)
    return .success
  }

  /// The last part of an id, such as `button`, is enough where only one page has it.
  @MainActor
  private static func page(named name: String) throws(Failure) -> CatalogPage {
    func lastPart(of id: String) -> String { String(id.split(separator: "/").last ?? "") }
    let (pages, wanted) = (CatalogPage.all, Spelling.folded(name))
    if let page = pages.first(where: { Spelling.folded($0.id) == wanted }) { return page }
    let matches = pages.filter { Spelling.folded(lastPart(of: $0.id)) == wanted }
    if matches.count == 1 { return matches[0] }
    let ids = pages.map(\.id)
    guard matches.isEmpty else {
      let choices = matches.map(\.id).joined(separator: " or ")
      throw Failure(
        "more than one page is called \(name.quotedForMessage)", help: "write \(choices)")
    }
    throw .unknown(
      "page", name, among: ids + ids.map(lastPart),
      otherwise: "\"\(Program.name) render --list\" names them")
  }

  private static func text(of frame: Frame, as format: Format, title: String) -> String {
    switch format {
    case .text: frame.text
    case .ansi: frame.ansi
    case .snapshot: frame.snapshot
    case .svg: frame.svg(title: title)
    }
  }
}
