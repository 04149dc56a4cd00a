import TintproofLibc
import TintproofSystem

/// Finds the compiled terminfo entries that ncurses misses.
///
/// A release has Debian's ncurses linked in, wherever it runs. That knows only Debian's folders, and
/// only subfolders that are named by a letter. conda names them by its hex code, as in `78/xterm`.
struct TerminfoDatabase {
  /// In bytes, from term(5).
  private static let entrySizeLimit: Int = 32_768

  private static let systemFolders: [String] = [
    "/etc/terminfo", "/lib/terminfo", "/usr/share/terminfo", "/usr/lib/terminfo",
    "/usr/local/share/terminfo",
    "/run/current-system/sw/share/terminfo",  // NixOS
    "/home/linuxbrew/.linuxbrew/share/terminfo",
  ]

  let environment: ProcessEnvironment

  /// The person's own folders come first, in the order of terminfo(5).
  private var folders: [String] {
    let listed = environment["TERMINFO_DIRS"]?.split(separator: ":").map(String.init) ?? []
    let own = [environment["TERMINFO"], folder(".terminfo", in: "HOME")]
    let packaged = [
      folder("share/terminfo", in: "CONDA_PREFIX"), folder("share/terminfo", in: "HOMEBREW_PREFIX"),
      folder(".nix-profile/share/terminfo", in: "HOME"),
    ]
    return own.compactMap(\.self) + listed + packaged.compactMap(\.self) + Self.systemFolders
  }

  /// The contents of each file for the terminal `name`, the preferred one first.
  func compiledEntries(named name: String) -> [[UInt8]] {
    guard let initial = name.utf8.first, !name.contains("/") else { return [] }
    let subfolders = [String(name.prefix(1)), String(initial, radix: 16)]
    return folders.flatMap { folder in
      subfolders.compactMap {
        try? File.read("\(folder)/\($0)/\(name)", limit: Self.entrySizeLimit, regularOnly: true)
      }
    }
  }

  /// Runs `body` with a compiled entry in `TERMINFO`, where ncurses looks first. The variable is then
  /// put back, so that no child program inherits the entry.
  static func offering<Value>(_ entry: [UInt8], during body: () -> Value) -> Value {
    let digits = Array("0123456789abcdef".utf8)
    let hex = entry.flatMap { [digits[Int($0 >> 4)], digits[Int($0 & 0xf)]] }
    let previous = getenv("TERMINFO").map { String(systemBytes: $0).systemBytes }
    setenv("TERMINFO", "hex:" + String(decoding: hex, as: UTF8.self), 1)
    defer {
      if let previous { setenv("TERMINFO", previous, 1) } else { unsetenv("TERMINFO") }
    }
    return body()
  }

  private func folder(_ path: String, in variable: String) -> String? {
    environment[variable].map { Path.join($0, path) }
  }
}
