import Tintproof
@_spi(Package) import TintproofCatalog
import TintproofRender
import TintproofSystem
import TintproofViews

enum RenderCommand {
  private enum Format: String, CaseIterable {
    case text, ansi, snapshot, svg
  }

  private static let defaultWidth: Int = 100
  private static let list: Flag = Flag(name: "--list", summary: "Name the pages, one a line.")
  private static let all: Flag = Flag(
    name: "--all", summary: "Write every page and the contrast table to index.html in -o's folder.")
  private static let size: Option<Size, CommandError> = SharedOptions.size(
    "Columns and rows. The default is \(defaultWidth) wide, and as tall as the page.")
  private static let format: Option<Format, Never> = SharedOptions.format(Format.self)

  static let command: CommandDefinition = CommandDefinition(
    name: "render", summary: "Draw a catalog page, with no terminal needed.",
    details: "It works on any theme that loads, readable or not.",
    operands: [
      Operand(
        name: "PAGE", summary: "A page such as components/button.", count: .optional,
        completion: .words { CatalogPage.all.map(\.id) })
    ],
    options: [list, all, size, format] + SharedOptions.themeChoice + SharedOptions.drawing + [
      SharedOptions.output, SharedOptions.force,
    ],
    examples: [
      UsageExample("render overview --theme sunset --format ansi", "A look at a theme."),
      UsageExample("render overview --theme acme.json --format svg -o acme.svg", "A picture."),
      UsageExample("render components/button --size 80x24 --format snapshot", "For a test."),
      UsageExample("render --all --theme acme.json -o gallery", "A web page to send."),
    ], action: run)

  @MainActor
  private static func run(_ arguments: Arguments, console: Console) throws -> ExitStatus {
    guard !arguments.contains(all) else {
      let conflicting: [any CommandOption] = [list, size, format]
      if let other = conflicting.first(where: arguments.contains)?.name
        ?? arguments.operands.first.map({ _ in "PAGE" })
      {
        throw CommandError("\(all.name) takes no \(other)", help: "leave one of them out")
      }
      try GalleryExport(arguments: arguments, console: console).write()
      return .success
    }
    guard let name = try arguments.operand(named: "PAGE", unless: list, of: "render") else {
      try console.writeResult(CatalogPage.all.map { $0.id + "\n" }.joined(), as: arguments)
      return .success
    }
    let page = try page(named: name)
    let format = arguments.value(of: format) ?? .text
    let givenSize = try arguments.value(of: size)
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
    try console.writeResult(text(of: frame, as: format, title: title), as: arguments)
    return .success
  }

  /// The last part of an id, such as `button`, is enough where only one page has it.
  @MainActor
  private static func page(named name: String) throws(CommandError) -> CatalogPage {
    func lastPart(of id: String) -> String { String(id.split(separator: "/").last ?? "") }
    let pages = CatalogPage.all
    let wanted = Spelling.folded(name)
    if let page = pages.first(where: { Spelling.folded($0.id) == wanted }) { return page }
    let matches = pages.filter { Spelling.folded(lastPart(of: $0.id)) == wanted }
    if matches.count == 1 { return matches[0] }
    let ids = pages.map(\.id)
    guard matches.isEmpty else {
      let choices = matches.map(\.id).joined(separator: " or ")
      throw CommandError(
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

/// `render --all`. The gallery is a single file, so it is written whole or not at all.
@MainActor
private struct GalleryExport {
  let arguments: Arguments
  let console: Console

  func write() throws {
    guard let folder = arguments.outputPath, !folder.isEmpty else {
      throw CommandError("--all needs a folder to write to", help: "name one, as in -o gallery")
    }
    let theme = try ThemeFinder(arguments, console: console).chosenTheme()
    var options = try arguments.viewOptions()
    options.depth = options.depth ?? .truecolor
    let stores = appearances(of: theme).map { ThemeStore.showing(theme, $0) }
    do {
      try Folder.create(folder)
    } catch {
      throw CommandError("cannot make the folder \(error)", help: "give -o another name")
    }
    let pages = CatalogPage.all.map { page in
      Gallery.Page(
        section: page.section ?? "", title: page.title,
        frames: stores.map { page.picture(store: $0, options: options) })
    }
    let path = Path.join(folder, "index.html")
    let html = Gallery(theme: theme, pages: pages).html
    try console.save(Array(html.utf8), to: path, replacing: arguments.contains(SharedOptions.force))
    console.report(["wrote \(path), with \(pages.count) pages"])
    if !ThemeValidator().validate(theme).isValid {
      console.warn("the theme is rejected; the gallery's contrast table says why")
    }
  }

  private func appearances(of theme: Theme) -> [Appearance] {
    arguments.explicitAppearance.map { [theme.appearance(for: $0)] } ?? theme.appearances
  }
}
