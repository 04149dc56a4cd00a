import Foundation
import TerminalProbe
import TestSupport
import Testing
import TintproofViews

/// The inline probe in tmux, beside a model of all that tmux must hold: history and screen.
final class InlinePane {
  let tmux: Tmux
  var scene: InlineScene = InlineScene()
  private(set) var size: Size
  /// What has been done, for the message of a failure.
  private var steps: [String] = []

  /// Starts the probe from a shell, after `earlier` lines and perhaps an unfinished one.
  init(
    size: Size = Size(width: 40, height: 10), earlier: Int = 3, unfinished: String = "",
    environment: [String] = [], arguments: String = ""
  ) async throws {
    self.size = size
    tmux = try await Tmux(columns: size.width, rows: size.height)
    let lines = ["start"] + (0..<earlier).map { "earlier \($0)" }
    let text = try tmux.home.write("earlier", lines.map { $0 + "\n" }.joined() + unfinished)
    let script = try tmux.home.write(
      "run",
      "ulimit -c 0; cat '\(text)'; exec env \(environment.joined(separator: " ")) SWIFT_BACKTRACE=enable=no "
        + "'\(probePath)' inline \(arguments)")
    try tmux.start("sh", script)
    scene.printed = lines + (unfinished.isEmpty ? [] : [unfinished])
    try await check()
  }

  /// Every line from the first that the script printed, with wrapped rows joined.
  func transcript() throws -> [String] {
    var lines = try tmux.run("capture-pane", "-p", "-J", "-S", "-").components(separatedBy: "\n")
      .map { String($0.dropLast($0.reversed().prefix { $0 == " " }.count)) }
      .drop { $0 != "start" }
    while lines.last == "" { lines.removeLast() }
    return Array(lines)
  }

  func press(_ keys: String) async throws {
    steps.append(keys)
    for key in keys { scene.press(key, width: size.width) }
    try tmux.type(keys)
    try await check()
  }

  /// Resizes to each size in turn, without waiting in between.
  func resize(to sizes: Size...) async throws {
    for size in sizes {
      steps.append("\(size.width)x\(size.height)")
      self.size = size
      try tmux.resize(columns: size.width, rows: size.height)
    }
    try await check()
  }

  /// Stops the job, and brings it back once the shell has shown that the region is gone.
  func suspendAndResume() async throws {
    steps.append("C-z")
    try tmux.press("C-z")
    scene.printed += try await shellOutput()
    try tmux.enter("fg >/dev/null")
    scene.printed[scene.printed.count - 1] += "fg >/dev/null"
    try await check()
  }

  func send(signal: Int32) throws {
    steps.append("signal \(signal)")
    let shell = try tmux.value(of: "#{pane_pid}")
    let children = try String(
      contentsOfFile: "/proc/\(shell)/task/\(shell)/children", encoding: .utf8)
    kill(try #require(pid_t(children.prefix { $0.isNumber })), signal)
  }

  /// Waits for the shell's prompt, and returns the lines that follow what the probe printed.
  func shellOutput() async throws -> [String] {
    var lines: [String] = []
    try await waitUntil(report(lines, wanted: scene.printed + ["…", "ready>"])) {
      lines = try transcript()
      return lines.last == "ready>" && lines.starts(with: scene.printed)
        && !lines.contains { $0.hasPrefix("live") || $0.hasPrefix("at ") }
    }
    return Array(lines.dropFirst(scene.printed.count))
  }

  /// Waits until tmux holds what was printed, then the region, and nothing else.
  func check() async throws {
    let wanted = scene.printed + scene.rows(in: size)
    var lines: [String] = []
    try await waitUntil(report(lines, wanted: wanted)) {
      lines = try transcript()
      return lines == wanted
    }
  }

  private func report(_ lines: [String], wanted: [String]) -> String {
    let same = max(zip(lines, wanted).prefix { $0 == $1 }.count - 1, 0)
    return "\(wanted.dropFirst(same)), not \(lines.dropFirst(same)), after \(steps)"
  }
}
