import Tintproof
import TintproofRender
import TintproofSystem
import TintproofTerminal
import TintproofViews

enum ShowCommand {
  private enum Format: String, CaseIterable {
    case text, ansi, svg
  }

  private static let defaultWidth: Int = 100
  private static let leastWidthWithMargin: Int = 40
  /// A picture is built in memory, and viewers refuse one that is much taller.
  private static let pictureRowLimit: Int = 5000

  private static let kind: Option<ContentKind, CommandError> = Option(
    name: "--as", placeholder: "KIND",
    summary: "markdown, diff, ansi, text or a language such as swift.",
    completion: .words { ContentKind.names }, parse: ContentKind.init(argument:))
  private static let width: Option<Int, CommandError> = Option(
    name: "--width", placeholder: "N",
    summary: "Columns. The default is the terminal's, or else \(defaultWidth).", parse: columns)
  private static let format: Option<Format, Never> = Option(
    name: "--format", summary: "The default is ansi on a colour terminal, and text elsewhere.")

  static let command: CommandDefinition = CommandDefinition(
    name: "show", summary: "Draw your own Markdown, diff, code or program output in a theme.",
    details: "Unless --as gives the kind of file, it comes from the name, and then the content.",
    operands: [
      Operand(name: "FILE", summary: "A file, or - for standard input.", completion: .files)
    ],
    options: [kind, width, format] + SharedOptions.themeChoice + SharedOptions.drawing + [
      SharedOptions.output, SharedOptions.force,
    ],
    examples: [
      UsageExample("show README.md --theme sunset", "Try a theme on real content."),
      UsageExample("show fix.patch --format svg -o fix.svg", "A picture."),
      UsageExample("show build.log --as ansi --appearance dark", "A log, made readable."),
    ], action: run)

  @MainActor
  private static func run(_ arguments: Arguments, console: Console) throws -> ExitStatus {
    let path = arguments.operands[0]
    try Arguments.checkStandardInput(isNamedOnceIn: [
      path, arguments.value(of: SharedOptions.theme),
    ])
    try arguments.checkOutputIsNoOperand()
    let givenWidth = try arguments.value(of: Self.width)
    let givenKind = try arguments.value(of: kind)
    var options = try arguments.viewOptions()
    let theme = try ThemeFinder(arguments, console: console).chosenTheme()
    let file = try ShownFile(path: path, kind: givenKind, console: console)

    let givenFormat = arguments.value(of: Self.format)
    let isOnTerminal =
      arguments.outputPath == nil && console.output.isTerminal && givenFormat != .svg
    let terminal = isOnTerminal ? Terminal(environment: console.environment) : nil
    if terminal?.supportsUnicode == false { options.glyphSet = .ascii }
    let depth =
      options.depth ?? console.preference("TINTPROOF_DEPTH")
      ?? (isOnTerminal ? console.output.depth : nil)
    let format = givenFormat ?? (isOnTerminal && depth != .mono ? .ansi : .text)
    // Without colour, views say more with their glyphs, and links show their addresses.
    options.depth = format == .text ? options.depth ?? .mono : depth ?? .truecolor

    let width = givenWidth ?? terminal?.size?.width ?? defaultWidth
    let margin = format == .text || width < leastWidthWithMargin ? 0 : 2
    let pages = try file.view(margin: margin).frame(width: .fill).pages(
      width: width, store: ThemeStore.showing(theme, arguments.appearance(in: console)),
      options: options)
    switch format {
    case .text: try write(pages.lazy.map(\.textBytes), as: arguments, console: console)
    case .ansi: try write(pages.lazy.map(\.ansiBytes), as: arguments, console: console)
    case .svg:
      let title = "\(Path.name(of: file.name)) in \(theme.name)"
      try console.writeResult(picture(of: pages, title: title), as: arguments)
    }
    return .success
  }

  /// Prints each page as it is drawn, and draws no more once the reader has gone.
  private static func write(
    _ pages: some Sequence<[UInt8]>, as arguments: Arguments, console: Console
  ) throws(CommandError) {
    guard arguments.outputPath == nil else {
      return try console.writeResult(Array(pages.joined()), as: arguments)
    }
    for page in pages {
      guard try console.output.writeUnlessClosed(page) else { return }
    }
  }

  private static func picture(of pages: some Sequence<Frame>, title: String) throws(CommandError)
    -> String
  {
    var frames: [Frame] = []
    var rowCount = 0
    for page in pages {
      frames.append(page)
      rowCount += page.size.height
      guard rowCount <= pictureRowLimit else {
        throw CommandError(
          "the picture would have more than the limit of \(pictureRowLimit) rows",
          help: "show a part of the file, or use --format ansi")
      }
    }
    return Frame.svg(of: frames, title: title)
  }

  private static func columns(_ text: String) throws(CommandError) -> Int {
    guard let count = Int(text), (1...Frame.sizeLimit.width).contains(count) else {
      throw CommandError(
        "--width \(text.quotedForMessage) is not a width",
        help: "write a number of columns from 1 to \(Frame.sizeLimit.width)")
    }
    return count
  }
}
