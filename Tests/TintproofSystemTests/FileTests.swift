import Foundation
import TestSupport
import Testing
import TintproofSystem

@Suite struct FileTests {
  let folder: TemporaryFolder

  init() throws {
    folder = try TemporaryFolder()
  }

  @Test func readsUpToTheLimit() throws {
    let path = try folder.write("a", "12345")
    #expect(try File.read(path, limit: 5) == Array("12345".utf8))
    #expect(throws: FileError(path: path, cause: .tooLarge(limit: 4))) {
      try File.read(path, limit: 4)
    }
  }

  @Test func refusesAnEndlessDeviceAtTheLimit() {
    let error = #expect(throws: FileError.self) { try File.read("/dev/zero", limit: 1 << 20) }
    #expect(error?.description == "/dev/zero: it is larger than the limit of 1 MiB")
  }

  @Test func readsAPipeOnlyWhenAsked() throws {
    let path = folder.path + "/pipe"
    try #require(mkfifo(path, 0o600) == 0)
    #expect(throws: FileError(path: path, cause: .notRegular)) {
      try File.read(path, limit: 10, regularOnly: true)
    }
    let bytes = [UInt8](repeating: 7, count: 200_000)
    Thread.detachNewThread { try? File.write(bytes, to: path) }
    #expect(try File.read(path, limit: 1 << 20) == bytes)
  }

  @Test(arguments: [
    ("", "it is a folder"), ("/none", "no such file or directory"), ("/a\0b", "invalid argument"),
  ])
  func saysWhyItCannotRead(suffix: String, reason: String) {
    let error = #expect(throws: FileError.self) { try File.read(folder.path + suffix, limit: 10) }
    #expect(error?.reason == reason)
  }

  @Test func writesThroughALinkAndKeepsTheMode() throws {
    let target = try folder.write("real/a.json", "old")
    let link = folder.path + "/link.json"
    try #require(chmod(target, 0o640) == 0 && symlink("real/a.json", link) == 0)
    try File.write("new".utf8, to: link)
    #expect(try folder.read("real/a.json") == "new")
    #expect(File.isLink(link))
    #expect(
      try FileManager.default.attributesOfItem(atPath: target)[.posixPermissions] as? Int == 0o640)
    #expect(try Folder.names(in: folder.path + "/real") == ["a.json"])
  }

  @Test func refusesALoopOfLinks() throws {
    let path = folder.path + "/loop"
    try #require(symlink("loop", path) == 0)
    #expect(throws: FileError(path: path, cause: .system(ELOOP))) { try File.write([1], to: path) }
  }

  @Test func replacesOnlyWhenAsked() throws {
    let path = folder.path + "/a"
    try File.write("first".utf8, to: path, replacing: false)
    let error = #expect(throws: FileError.self) {
      try File.write("second".utf8, to: path, replacing: false)
    }
    #expect(error?.isAlreadyThere == true)
    #expect(try folder.read("a") == "first")
    #expect(try Folder.names(in: folder.path) == ["a"])
  }

  @Test func aReaderNeverSeesPartOfAWrite() throws {
    let path = try folder.write("a", bytes: repeatElement(0, count: 10_000))
    DispatchQueue.concurrentPerform(iterations: 20) { index in
      #expect(throws: Never.self) {
        try File.write(repeatElement(UInt8(index), count: 10_000), to: path)
        let bytes = try File.read(path, limit: 10_000)
        #expect(bytes == Array(repeating: bytes.first, count: 10_000))
      }
    }
  }

  @Test func makesAndListsFolders() throws {
    try Folder.create(folder.path + "/b/c/")
    try folder.write("a", "")
    #expect(try Folder.names(in: folder.path) == ["a", "b"])
    try #require(symlink("b", folder.path + "/to-folder") == 0)
    try #require(symlink("a", folder.path + "/to-file") == 0)
    #expect(try Folder.fileNames(in: folder.path) == ["a", "to-file"])
    #expect(File.kind(at: folder.path + "/b/c") == .folder)
    #expect(throws: FileError.self) { try Folder.create(folder.path + "/a/d") }
  }
}
