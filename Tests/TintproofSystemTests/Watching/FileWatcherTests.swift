import Foundation
import Synchronization
import TestSupport
import Testing
import TintproofSystem

struct FileWatcherTests {
  enum Save: CaseIterable {
    case inPlace, renameOver, deleteThenCreate, replaceFolder, repointLink
  }

  /// What a reader would find at each report.
  private final class Reader: Sendable {
    let found: Mutex<String?> = Mutex(nil)

    func finds(_ text: String) async throws -> Bool {
      for _ in 0..<4000 where found.withLock({ $0 != text }) {
        try await Task.sleep(for: .milliseconds(5))
      }
      return found.withLock { $0 == text }
    }
  }

  @Test(arguments: Save.allCases, [false, true])
  func reportsEachSaveThroughALink(save: Save, polls: Bool) async throws {
    let folder = try TemporaryFolder()
    let files = FileManager.default
    let link = folder.path + "/link.json"
    let target = try folder.write("real/a.json", "first")
    try files.createSymbolicLink(atPath: link, withDestinationPath: "real/a.json")
    let reader = Reader()
    let watcher = FileWatcher(polls: polls) {
      reader.found.withLock { $0 = try? String(contentsOfFile: link, encoding: .utf8) }
    }
    watcher.watch([link])
    #expect(try await reader.finds("first"))
    for text in ["second", "the third"] {
      switch save {
      case .inPlace: try folder.write("real/a.json", text)
      case .renameOver: try File.write(text.utf8, to: target)
      case .deleteThenCreate, .replaceFolder:
        try files.removeItem(atPath: save == .replaceFolder ? Path.folder(of: target) : target)
        try await Task.sleep(for: .milliseconds(50))
        try folder.write("real/a.json", text)
      case .repointLink:
        let other = try folder.write("\(text)/a.json", text)
        try files.removeItem(atPath: link)
        try files.createSymbolicLink(atPath: link, withDestinationPath: other)
      }
      #expect(try await reader.finds(text))
    }
    withExtendedLifetime((watcher, folder)) {}
  }
}
