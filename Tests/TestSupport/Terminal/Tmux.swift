import Foundation

/// A shell in a tmux server of its own, seen as a person sees it. The server ends with this object.
public final class Tmux {
  public struct Failure: Error, CustomStringConvertible {
    public let description: String
  }

  /// The shell's home, which programs started in it share.
  public let home: TemporaryFolder
  private let command: [String]
  private let environment: [String: String]

  /// Starts the server and waits for the shell. No client is attached.
  public init(columns: Int = 80, rows: Int = 24, environment: [String: String] = [:]) async throws {
    home = try TemporaryFolder()
    let settings = "set -g status off\nset -g default-terminal tmux-256color\n"
    command = ["tmux", "-u", "-S", home.path + "/socket", "-f", try home.write("conf", settings)]
    self.environment = home.environment(adding: environment)
    try run(
      "new-session", "-d", "-x", "\(columns)", "-y", "\(rows)", "-c", home.path,
      "env", "PS1=ready>", "sh", "-i")
    try await wait(for: "ready>")
  }

  deinit {
    _ = try? run("kill-server")
  }

  /// Runs a tmux command and returns what it prints.
  @discardableResult
  public func run(_ arguments: String...) throws -> String {
    let child = try ChildProcess(
      command + arguments, environment: environment, streams: home.write("reply", ""))
    let ending = child.waitForEnd()
    let reply = try home.read("reply")
    guard ending == .exit(0) else { throw Failure(description: "tmux \(arguments): \(reply)") }
    return reply
  }

  /// Attaches a terminal with the given tmux features, such as `RGB`, for as long as it is kept.
  public func attach(features: String, environment: [String: String] = [:]) async throws
    -> PseudoTerminal
  {
    let client = try PseudoTerminal(
      command + ["-T", features, "attach"],
      environment: environment.merging(["COLORTERM": ""]) { given, _ in given })
    try await waitUntil("a tmux client") {
      try run("list-clients", "-F", "<#{client_pid}>").contains("<\(client.process.id)>")
    }
    return client
  }

  /// Types a command into the shell, with each word quoted.
  public func start(_ words: String...) throws {
    try enter(words.map { "'" + $0.replacing("'", with: #"'\''"#) + "'" }.joined(separator: " "))
  }

  /// Types a line and presses Enter.
  public func enter(_ line: String) throws {
    try type(line + "\r")
  }

  public func type(_ text: String) throws {
    try run("send-keys", "-l", "--", text)
  }

  /// Presses a key by tmux's name for it: `Enter`, `Down`, `C-c`.
  public func press(_ key: String) throws {
    try run("send-keys", key)
  }

  public func resize(columns: Int, rows: Int) throws {
    try run("resize-window", "-x", "\(columns)", "-y", "\(rows)")
  }

  /// Expands a tmux format, such as `#{cursor_x}`.
  public func value(of format: String) throws -> String {
    String(try run("display-message", "-p", format).dropLast())
  }

  /// Whether the shell has its screen and its cursor, and the mouse is off.
  public func isRestored() throws -> Bool {
    try value(of: "#{alternate_on} #{cursor_flag} #{mouse_any_flag} #{wrap_flag}") == "0 1 0 1"
  }

  /// The rows of the screen, without trailing spaces.
  public func lines() throws -> [String] {
    try run("capture-pane", "-p").components(separatedBy: "\n").dropLast()
  }

  /// The screen with SGR sequences for its colours and attributes.
  public func styledScreen() throws -> String {
    try run("capture-pane", "-p", "-e", "-N")
  }

  /// Waits until the screen shows `text`.
  public func wait(for text: String) async throws {
    try await wait(until: text.debugDescription) { $0.contains { $0.contains(text) } }
  }

  /// Waits until the rows of the screen meet `condition`.
  public func wait(until expectation: String, _ condition: ([String]) throws -> Bool) async throws {
    var seen: [String] = []
    try await waitUntil("\(expectation) on this screen:\n\(seen.joined(separator: "\n"))") {
      seen = try lines()
      return try condition(seen)
    }
  }
}
