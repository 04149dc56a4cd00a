import Foundation
import Tintproof
import TintproofTerminal
import TintproofViews

/// What the inline probe shows and prints. Tests keep one too, to work out what the terminal must hold.
package struct InlineScene: Sendable {
  /// All that has been printed since this was last emptied.
  package var printed: [String] = []
  private var step: Int = 0
  private var height: Int = 3
  private var hasCaret: Bool = false

  package init() {}

  /// A digit sets the height and `t` fills the window; `c` turns the caret on and off; `p`, `s` and
  /// `e` print a line. Every key counts as a step.
  package mutating func press(_ key: Character, width: Int) {
    step += 1
    switch key {
    case "0"..."9": height = key.wholeNumberValue ?? 0
    case "t": height = .max
    case "c": hasCaret.toggle()
    case "p": printed.append(Self.line("view\(step)", length: step * 37 % (width + 1)))
    case "s", "e": printed.append(Self.line("stray\(step)", length: step * 53 % (3 * width)))
    default: break
    }
  }

  /// Rows that are full, short and blank. The last one names the step and the window's size.
  package func rows(in size: Size) -> [String] {
    let count = min(height, size.height)
    return (0..<count).map { y in
      guard y < count - 1 else { return "at \(step) \(size.width)x\(size.height)" }
      let length = [size.width, size.width / 2, size.width, 0, size.width - 1][(y + count) % 5]
      return length == 0 ? "" : Self.line("live\(y)", length: length)
    }
  }

  func frame(in size: Size) -> Frame {
    let rows = rows(in: size)
    var frame = Frame(rows: rows, width: size.width)
    frame.cursor = Frame.Cursor(position: Point(x: 4, y: rows.count * 2 / 3), isVisible: hasCaret)
    return frame
  }

  private static func line(_ name: String, length: Int) -> String {
    name + String(repeating: "-", count: max(length - name.count - 1, 0)) + "|"
  }
}

/// Runs an ``InlineScene``, or a ``Scene`` if one is named. Enter ends a run, and `twice` makes two.
@MainActor
final class InlineProbe: FrameSource {
  var display: Display = Display(size: .zero)
  var time: Duration = .zero
  var nextDeadline: Duration?
  var onInvalidate: @Sendable () -> Void = {}
  var lender: (any TerminalLender)?

  private let picture: Scene? = CommandLine.arguments.lazy.compactMap(Scene.init).first
  private var scene: InlineScene = InlineScene()
  private var typed: String = ""
  /// How many more frames to draw with no change, before saying so.
  private var stillFrames: Int = 0
  private var requests: [TerminalRequest] = []
  private var printer: (@MainActor (Frame) -> Void)?

  static func run() async throws {
    let arguments = CommandLine.arguments
    if arguments.contains("spinner") { try await Terminal().runInline(Spinner()) }
    for _ in 0..<(arguments.contains("twice") ? 2 : 1) {
      try await Terminal().runInline(InlineProbe(), usesMouse: arguments.contains("mouse"))
    }
  }

  func handle(_ event: Event) -> Bool {
    switch event {
    case .key(.enter):
      show("typed:" + typed)
      requests.append(.quit)
    case .key("@"):
      Task {
        do { try await Terminal().runInline(InlineProbe()) } catch { show("refused: \(error)") }
        onInvalidate()
      }
    case .mouse(let mouse): show("\(mouse.action):\(mouse.position.x),\(mouse.position.y)")
    case .key(let key):
      guard case .character(let character) = key.code, key.modifiers.isEmpty else { return false }
      press(character)
    default: return false
    }
    return true
  }

  func frame() -> Frame {
    if stillFrames == 1 { show("still") }
    stillFrames = max(stillFrames - 1, 0)
    nextDeadline = stillFrames > 0 ? time : nil
    guard let picture else { return scene.frame(in: display.size) }
    let size = Size(width: display.size.width, height: display.size.height - typed.count % 3)
    return picture.frame(size: size, step: typed.count)
  }

  func takeRequests() -> [TerminalRequest] {
    defer { requests = [] }
    return requests
  }

  func printDirectly(with printer: (@MainActor (Frame) -> Void)?) {
    self.printer = printer
  }

  private func press(_ key: Character) {
    typed.append(key)
    scene.press(key, width: display.size.width)
    let line = scene.printed.popLast() ?? ""
    switch key {
    case "p": show(line)
    case "s": print(line)
    case "e": FileHandle.standardError.write(Data((line + "\n").utf8))
    case "h": Task { _ = try await lender?.run(["echo", "from the child"]) }
    case "b": Thread.detachNewThread(Self.printLater)
    case "F": Thread.detachNewThread { for number in 0..<20_000 { print(Self.floodLine(number)) } }
    case "o":
      print("first", terminator: "")
      show("second")
      print("third")
    case "A": stillFrames = .max
    case "S": stillFrames = 10
    case "Q": exit(3)
    case "X":
      for number in 0..<20_000 { print(Self.floodLine(number)) }
      exit(3)
    case "!":
      show("last view")
      print("last words")
      fatalError("the probe trapped")
    default: break
    }
  }

  private func show(_ line: String) {
    printer?(Frame(rows: [line], width: display.size.width))
  }

  private nonisolated static func floodLine(_ number: Int) -> String {
    "flood \(number) " + String(repeating: "=", count: 60)
  }

  /// Prints a line in two parts, when the event loop has gone idle.
  @Sendable private nonisolated static func printLater() {
    for part in ["from a ", "thread\n"] {
      Thread.sleep(forTimeInterval: 0.05)
      FileHandle.standardError.write(Data(part.utf8))
    }
  }
}

/// Uses no key, and ends at the first `.`.
private final class Spinner: FrameSource {
  var display: Display = Display(size: .zero)
  var time: Duration = .zero
  let nextDeadline: Duration? = nil
  var onInvalidate: @Sendable () -> Void = {}
  private var isDone: Bool = false

  func handle(_ event: Event) -> Bool {
    isDone = event == .key(".")
    return false
  }

  func frame() -> Frame { Frame(rows: ["working"], width: display.size.width) }
  func takeRequests() -> [TerminalRequest] { isDone ? [.quit] : [] }
}

extension Frame {
  fileprivate init(rows: [String], width: Int) {
    self.init(size: Size(width: width, height: rows.count))
    for (y, row) in rows.enumerated() {
      write(row, x: 0, y: y, style: CellStyle(foreground: .indexed(UInt8(1 + y % 6))))
    }
  }
}
