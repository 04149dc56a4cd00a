import TestSupport
import Testing
import Tintproof
import TintproofViews

/// A row for each ground. Its cells have each ink, each stroke, and last the ground's own edge.
private struct Specimen: CanvasView {
  static let tones: [Tone] = Tone.builtIn + [Tone("brand"), Tone("absent")]
  static let inks: [Ink] =
    [
      .text, .muted, .link, .syntaxKeyword, .syntaxString, .syntaxNumber, .syntaxComment,
      .syntaxFunction, .syntaxType, .syntaxProperty, .syntaxOperator,
    ] + tones.map(Ink.tone)
  static let strokes: [Stroke] = [.strong, .focus] + (1...8).map(Stroke.chart)
  static let grounds: [Surface] =
    Surface.all + [.diffAdded, .diffRemoved, .diffAddedStrong, .diffRemovedStrong]
    + tones.map(Surface.tint)
  static let roles: [ColorRole] = inks.map(\.role) + strokes.map(\.role)
  static let size: Size = Size(width: roles.count + 1, height: grounds.count)

  func size(fitting limit: Size, in context: ViewContext) -> Size { Self.size }

  func draw(on canvas: Canvas, in context: ViewContext) {
    for (y, ground) in Self.grounds.enumerated() {
      let row = canvas[Rect(x: 0, y: y, width: Self.roles.count, height: 1)].painted(
        .surface(ground))
      for (x, ink) in Self.inks.enumerated() { row.draw("a", at: Point(x: x, y: 0), ink: ink) }
      for (x, stroke) in Self.strokes.enumerated() {
        row.draw(mark: "●", at: Point(x: Self.inks.count + x, y: 0), stroke: stroke)
      }
      let end = Rect(x: Self.roles.count, y: y, width: 1, height: 1)
      canvas.fill(end, with: "▌", edgeOf: .surface(ground))
    }
  }
}

@MainActor
struct ContentContrastTests {
  struct Cell {
    let role: ColorRole
    let ground: Surface
    let ratio: Double
    let foreground: Color
    let background: Color
  }

  nonisolated static let seeds: Range<UInt64> = 0..<30

  /// An accepted theme with surfaces that leave little room, and backgrounds of any colour.
  func hostileTheme(seed: UInt64) throws -> Theme {
    var generator = SeededGenerator(seed: seed)
    func anyColor() -> Color { Color(rgb: .random(in: 0...0xffffff, using: &generator)) }
    func gray(_ range: ClosedRange<UInt32>) -> Color {
      Color(rgb: 0x010101 * .random(in: range, using: &generator))
    }
    let surfaces: [Color] =
      switch seed % 5 {
      case 0: [gray(0x60...0x74), gray(0x60...0x74), gray(0x60...0x74)]
      case 1: [gray(0x78...0x98), gray(0x78...0x98), gray(0x78...0x98)]
      case 2: [Color.black, .white, .black].shuffled(using: &generator)
      case 3: Array(repeating: anyColor(), count: 3)
      default: [gray(0...0x30), gray(0...0x30), gray(0...0x30)]
      }
    var theme = Theme.standard
    theme.appearances = [.light]
    for (surface, color) in zip(Surface.all, surfaces) { theme.light[surface.role] = color }
    for tone in Specimen.tones.dropLast() { theme.light[tone.fill] = anyColor() }
    if seed % 4 == 1 { theme.ansi.light = (0..<16).map { _ in anyColor() } }
    if seed % 2 == 0 {
      for ground in Specimen.grounds.dropFirst(3).dropLast() {
        theme.light[ground.role] = anyColor()
      }
    }
    return try theme.repaired(level: seed % 3 == 0 ? .aaa : .aa).theme
  }

  func frame(of store: ThemeStore, _ depth: ColorDepth, vision: ColorVision? = nil) -> Frame {
    Specimen().rendered(
      size: Specimen.size, store: store, options: ViewOptions(depth: depth, vision: vision))
  }

  /// - Parameter page: The terminal's own background, where a cell is left in it.
  func cells(of frame: Frame, level: ContrastLevel, page: Color? = nil) throws -> [Cell] {
    try Specimen.grounds.enumerated().flatMap { y, ground in
      try Specimen.roles.enumerated().map { x, role in
        let style = try #require(frame.style(at: Point(x: x, y: y)))
        return Cell(
          role: role, ground: ground,
          ratio: x >= Specimen.inks.count ? 3 : level == .aaa ? 7 : 4.5,
          foreground: try #require(style.foreground.known),
          background: try #require(style.background.known ?? page))
      }
    }
  }

  func failures(in cells: [Cell]) -> [String] {
    cells.filter { $0.foreground.contrast(with: $0.background) < $0.ratio }
      .map { "\($0.role) \($0.foreground) on \($0.ground.role) \($0.background)" }
  }

  func hueGap(_ first: Color, _ second: Color) -> Double {
    abs((first.oklch.hue - second.oklch.hue).remainder(dividingBy: 360))
  }

  @Test(arguments: seeds)
  func everyInkPassesOnEveryGroundAndKeepsItsHue(seed: UInt64) throws {
    let theme = try hostileTheme(seed: seed)
    for depth in [ColorDepth.truecolor, .indexed] {
      let frame = frame(of: .showing(theme, .light), depth)
      let cells = try cells(of: frame, level: theme.level)
      #expect(failures(in: cells) == [], "\(depth)")

      for cell in cells where !Surface.all.contains(cell.ground) {
        let own = theme.light[cell.role]
        if depth == .truecolor, own.contrast(with: cell.background) >= cell.ratio {
          #expect(cell.foreground == own)
        }
        // Near black and white, eight bits are too few to hold a hue.
        guard
          [own, cell.foreground].allSatisfy({ $0.oklch.chroma > 0.04 && $0.oklch.lightness > 0.15 })
        else { continue }
        #expect(
          hueGap(own, cell.foreground) <= (depth == .truecolor ? 10 : 45.1),
          "\(cell.role) \(own) as \(cell.foreground) at \(depth)")
      }
      for y in Specimen.grounds.indices {
        let edge = frame.style(at: Point(x: Specimen.roles.count, y: y))
        #expect(edge?.foreground == frame.style(at: Point(x: 0, y: y))?.background)
      }
    }
  }

  @Test(arguments: Appearance.allCases)
  func codeKeepsItsColorsOnADiffAt256Colors(mode: Appearance) throws {
    let cells = try cells(of: frame(of: .showing(.standard, mode), .indexed), level: .aa)
    let roles: [ColorRole] = [.syntaxKeyword, .syntaxString, .syntaxNumber, .syntaxFunction]
    for cell in cells where roles.contains(cell.role) && cell.ground.role.group == .diff {
      #expect(cell.foreground.oklch.chroma > 0.03, "\(cell.role) on \(cell.ground.role)")
    }
  }

  @Test(arguments: 0..<8 as Range<UInt64>, [ColorDepth.truecolor, .indexed])
  func theTerminalThemePassesOnTheTerminalsOwnBackground(seed: UInt64, depth: ColorDepth) throws {
    var generator = SeededGenerator(seed: seed)
    let colors = (0..<18).map { _ in Color(rgb: .random(in: 0...0xffffff, using: &generator)) }
    let store = ThemeStore(defaultThemeID: "terminal")
    store.setTerminalScheme(
      TerminalScheme(background: colors[16], foreground: colors[17], ansi: Array(colors[..<16])))
    let frame = frame(of: store, depth)
    #expect(frame.style(at: .zero)?.background == .terminalDefault)
    #expect(failures(in: try cells(of: frame, level: .aa, page: colors[16])) == [])
  }

  @Test(arguments: [ColorDepth.truecolor, .indexed])
  func aSimulationShowsTheColorsThatAreDrawn(depth: ColorDepth) throws {
    let store = ThemeStore.showing(try hostileTheme(seed: 4), .light)
    let plain = try cells(of: frame(of: store, depth), level: .aa)
    let simulated = try cells(of: frame(of: store, depth, vision: .deutan), level: .aa)
    func expected(_ color: Color) -> Color {
      let seen = color.simulating(.deutan)
      return depth == .indexed ? Color(xtermIndex: seen.nearestXtermIndex) : seen
    }
    #expect(simulated.map(\.foreground) == plain.map { expected($0.foreground) })
    #expect(simulated.map(\.background) == plain.map { expected($0.background) })
  }
}
