import TestSupport
import Testing
import TintproofText

@Suite(.enabled(if: Checkout.canRun("git")))
struct GitPatchTests {
  private let repository: Repository

  /// Makes two commits, of which the second has every kind of change.
  init() throws {
    repository = try Repository()
    try repository.run(
      #"""
      mkdir 'a b'; seq 1 40 >edited; seq 100 140 >moved; seq 200 240 >source; echo gone >deleted
      echo run >tool; printf '\0one' >logo.png; printf 'a\r\nb\r\n' >windows; printf end >open
      echo 1 >'a b/x b'; echo 1 >'café "1".txt'
      git add .; git commit -qm First
      sed -i.bak 's/^5$/five/; /^30$/d' edited; rm edited.bak deleted
      mv moved 'a b/né'; echo 141 >>'a b/né'; cp source copy; chmod +x tool; : >empty; echo hi >new
      printf '\0two' >logo.png; printf 'a\r\nc\r\n' >windows; echo end >open
      echo 2 >'a b/x b'; echo 2 >'café "1".txt'
      git add -A; git commit -qm Second -m '- with a list'
      """#)
  }

  private func diff(_ options: String = "") throws -> Patch {
    try Patch(repository.run("git diff -C -C \(options) HEAD~ HEAD"))
  }

  @Test func pathsAndCountsAgreeWithGit() throws {
    let files = try diff().files
    let counts = files.map { file in
      let numbers = file.isBinary ? "-\t-" : "\(file.addedCount)\t\(file.removedCount)"
      let paths = file.oldPath == file.path ? file.path : "\0\(file.oldPath)\0\(file.path)"
      return "\(numbers)\t\(paths)\0"
    }
    #expect(try counts.joined() == repository.run("git diff -C -C --numstat -z HEAD~ HEAD"))
    let letters = try repository.run("git diff -C -C --name-status HEAD~ HEAD | cut -c1")
    #expect(files.map { $0.status.description.prefix(1).uppercased() + "\n" }.joined() == letters)

    let tool = files.first { $0.path == "tool" }
    #expect(tool?.oldMode == "100644" && tool?.newMode == "100755")
    #expect(
      files.first { $0.path == "open" }?.hunks[0].lines.map(\.ending) == [.missing, .lineFeed])
    #expect(files.allSatisfy { $0.leadingText.isEmpty })
  }

  @Test func optionsThatChangeOnlyTheFormGiveTheSamePatch() throws {
    let plain = try diff()
    for options in ["--color", "--binary", "--no-prefix", "--src-prefix=old/ --dst-prefix=new/"] {
      #expect(try diff(options) == plain, "\(options)")
    }
  }

  @Test func theTextAroundFilesIsKept() throws {
    let log = try Patch(repository.run("git log -p --color"))
    let messages = log.files.compactMap(\.leadingText.last)
    #expect(messages == ["    - with a list", "    First"])

    let mail = try Patch(repository.run("git format-patch -C -C -1 --stdout --signature=Bye"))
    #expect(mail.files.first?.leadingText.contains("Subject: [PATCH] Second") == true)
    #expect(mail.trailingText == ["-- ", "Bye"])
    #expect(try mail.files.map(\.hunks) == diff().files.map(\.hunks))
  }

  @Test func aMergeHasASignForEachParent() throws {
    let text = try repository.run(
      """
      git checkout -qb side; echo left >new; git commit -qam Left
      git checkout -q main; echo right >new; git commit -qam Right
      git merge -q side >/dev/null || echo both >new; git commit -qam Merge; git show
      """)
    let lines = try #require(Patch(text).files.first { $0.path == "new" }?.hunks.first).lines
    #expect(lines.map { $0.mergeSigns + $0.text } == ["- right", " -left", "++both"])
    #expect(lines.map(\.oldNumber) == [1, nil, nil] && lines.map(\.newNumber) == [nil, nil, 1])
  }

  @Test(.enabled(if: Checkout.canRun("diff")))
  func readsTheDiffOfTwoFolders() throws {
    try repository.run(
      #"""
      mkdir v1 v2; echo 1 >'v1/a b'; echo 2 >'v2/a b'; echo x >v1/gone; echo y >v2/new
      printf '\0a' >v1/logo; printf '\0b' >v2/logo
      """#)
    let files = try Patch(repository.run("diff -ruN v1 v2 || true")).files
    #expect(files.map(\.path) == ["a b", "gone", "logo", "new"])
    #expect(files.map(\.status) == [.modified, .deleted, .modified, .added])
    #expect(files.map(\.isBinary) == [false, false, true, false])
    #expect(files.allSatisfy { $0.leadingText.isEmpty })
    let partial = try Patch(repository.run("diff -ru v1 v2 || true"))
    #expect(partial.trailingText == ["Only in v2: new"])
  }
}
