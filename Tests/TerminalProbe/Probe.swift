import Foundation
import Tintproof
import TintproofLog
import TintproofTerminal
import TintproofViews

/// A program that tries the terminal back end without the view engine. Its argument is a `Scene`,
/// or `pointer` for ``PointerProbe``.
@main @MainActor
final class Probe: FrameSource {
  var display: Display = Display(size: .zero)
  var time: Duration = .zero
  var nextDeadline: Duration?
  var onInvalidate: @Sendable () -> Void = {}

  private let scene: Scene? = CommandLine.arguments.dropFirst().first.flatMap(Scene.init)
  private var step: Int = 0
  private var pastedBytes: Int = 0
  private var frames: Int = 0
  private var stalledAt: Duration?
  private var notes: [String] = []
  private var requests: [TerminalRequest] = []

  static func main() async {
    do {
      if CommandLine.arguments.contains("inline") { return try await InlineProbe.run() }
      if CommandLine.arguments.contains("pointer") {
        return try await Terminal().run(ViewHost(PointerProbe(), size: .zero))
      }
      if CommandLine.arguments.contains("hand-off") {
        return try await Terminal().run(ViewHost(HandOffProbe(), size: .zero))
      }
      if CommandLine.arguments.contains("hand-off-inline") {
        return try await Terminal().runInline(
          ViewHost(HandOffProbe(), size: .zero, placement: .inline))
      }
      for _ in 0..<(CommandLine.arguments.contains("twice") ? 2 : 1) {
        let usesLines = CommandLine.arguments.contains("lines")
        try await Terminal().run(Probe(), presenter: usesLines ? LinePresenter.self : nil)
      }
    } catch {
      try? FileHandle.standardError.write(contentsOf: Data("probe: \(error)\n".utf8))
      exit(2)
    }
  }

  func handle(_ event: Event) -> Bool {
    switch event {
    case .key("q"): requests.append(.quit)
    case .key("n"): step += 1
    case .key("y"): requests += ["é", "Tint", "proof!"].map(TerminalRequest.copy)
    case .key("p"): print("stray line")
    case .key("L"): note("console:" + consoleMessages.joined(separator: "|"))
    case .key("E"): FileHandle.standardError.write(Data("stray error\n".utf8))
    case .key("a"): nextDeadline = time + .milliseconds(20)
    case .key("b"): Task { note("task ran") }
    case .key("x"): exit(3)
    case .key("!"): fatalError("the probe trapped")
    case .key("o"): step = overflowStack(0)
    case .key("h"): hang()
    case .key("s"): stall()
    case .key("k"): note("protocol:\(display.keyProtocol?.rawValue ?? "none")")
    case .key("u"): signal(SIGUSR1, SIG_IGN)
    case .key(.shift(.enter)): note("new-line")
    case .key(let key):
      note("key:\(key)")
      return false
    case .mouse(let mouse): note("\(mouse.action):\(mouse.position.x),\(mouse.position.y)")
    case .paste(let text):
      pastedBytes += text.utf8.count
      note("paste:\(pastedBytes)")
    }
    return true
  }

  func frame() -> Frame {
    if let scene { return scene.frame(size: display.size, step: step) }
    if let deadline = nextDeadline, deadline <= time {
      nextDeadline = nil
      notes.append("timer fired")
    }
    frames += 1
    let status = [
      "\(display.size.width)x\(display.size.height)", display.depth.rawValue,
      display.appearance.rawValue, display.supportsUnicode ? "unicode" : "ascii", "é漢",
    ]
    let lines = [status.joined(separator: "/"), "step:\(step)", "frames:\(frames)"] + notes
    var frame = Frame(size: display.size)
    // A changing attribute has every line sent whole, so that tests can look for it in the bytes.
    let style = CellStyle(attributes: frames.isMultiple(of: 2) ? .bold : .underline)
    for (y, line) in lines.enumerated() { frame.write(line, x: 0, y: y, style: style) }
    return frame
  }

  func takeRequests() -> [TerminalRequest] {
    defer { requests = [] }
    return requests
  }

  private var consoleMessages: [String] {
    Log.shared.flush()
    return Log.shared.console.records.map(\.message)
  }

  private func note(_ text: String) {
    notes.append(text)
    onInvalidate()
  }

  private func overflowStack(_ depth: Int) -> Int {
    depth == .max ? 0 : overflowStack(depth + 1) ^ step
  }

  /// Blocks, as a save to a slow disk does, and notes whether the clock counted the last stall.
  private func stall() {
    if let stalledAt { note("counted:\(time - stalledAt >= .milliseconds(50))") }
    stalledAt = time
    Thread.sleep(forTimeInterval: 0.05)
  }

  private func hang() {
    _ = FileManager.default.createFile(atPath: CommandLine.arguments[1], contents: nil)
    while true { sleep(1) }
  }
}
