import TestSupport
import Tintproof
import TintproofStudio
import TintproofSystem

/// A temporary home folder, which starts workspaces that use it.
@MainActor
struct TestHome {
  static let acme: String = """
    {
      // Ours.
      "palette": { "orange": "#d9480f" },
      "light": { "primary": "{orange}" },
      "spacing": { "md": 2 }
    }

    """

  let folder: TemporaryFolder

  init(_ files: [String: String] = ["acme.json": acme]) throws {
    folder = try TemporaryFolder()
    for (name, text) in files { try folder.write(name, text) }
  }

  /// A workspace that touches no file.
  static func workspaceWithoutHome(store: ThemeStore = ThemeStore()) -> Workspace {
    Workspace(store: store, folders: [], environment: ProcessEnvironment())
  }

  func path(_ name: String) -> String { "\(folder.path)/\(name)" }

  func start(store: ThemeStore = ThemeStore()) -> Workspace {
    Workspace(store: store, folders: [], environment: ProcessEnvironment(["HOME": folder.path]))
  }

  func open(_ name: String = "acme.json", store: ThemeStore = ThemeStore()) throws -> Workspace {
    let workspace = start(store: store)
    workspace.open(try ThemeDocument(contentsOfFile: path(name)), isFile: true)
    return workspace
  }

  /// Waits for a condition, giving up only after far longer than a busy machine needs.
  func eventually(_ condition: () -> Bool) async throws -> Bool {
    for _ in 0..<4000 where !condition() { try await Task.sleep(for: .milliseconds(5)) }
    return condition()
  }
}
