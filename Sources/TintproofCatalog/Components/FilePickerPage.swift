import TintproofUI

extension CatalogPage {
  static let filePicker: CatalogPage = CatalogPage(
    "components/file-picker", title: "File picker",
    summary: "A file or a folder, by browsing or typing.",
    examples: [
      Example(
        "A file",
        code: #"""
          FilePicker("Open", in: "~/ledger") {
            print($0)
          }
          """#
      ) {
        Live(String?.none) { chosen in
          FilePicker("Open", in: "~/ledger", source: laptop) { chosen.wrappedValue = $0 }
            .frame(height: 11)
          Text(
            chosen.wrappedValue.map { "Opened \($0)" } ?? "Type a few letters, then press Enter."
          )
          .textStyle(.caption)
        }
      },
      Example(
        "One kind of file",
        code: #"""
          FilePicker("Statement") { print($0) }
            .allowedExtensions(["csv"])
          """#
      ) {
        FilePicker("Statement", in: "~/Downloads", source: laptop) { _ in }
          .allowedExtensions(["csv"]).frame(height: 9)
      },
      Example(
        "A folder",
        code: #"""
          FilePicker("Save in", choosing: .folder) {
            print($0)
          }
          """#
      ) { FilePicker("Save in", choosing: .folder, source: laptop) { _ in }.frame(height: 9) },
      Example("A folder that cannot be read") {
        FilePicker("Open", in: "/home/backup", source: laptop) { _ in }.frame(height: 10)
      },
      .keys([
        "letters": "filter", "/, ~/, ../": "go to a path", "enter": "open or choose",
        "←, backspace": "go up", "alt+h": "show hidden files", "ctrl+r": "read again",
      ]),
    ])

  /// A made-up disk, so that the page is the same everywhere and reads nobody's files.
  private static let laptop: FileSource = .immediate(home: "/home/dev") { [sampleFolders] folder in
    if folder == "/home/backup" { throw FileSourceError.notPermitted }
    guard let entries = sampleFolders[folder] else { throw FileSourceError.notFound }
    return entries
  }

  private static let sampleFolders: [String: [FileEntry]] = [
    "/": folders("home"),
    "/home": folders("backup", "dev"),
    "/home/dev": folders("Downloads", "ledger", "Reports"),
    "/home/dev/Downloads": [
      FileEntry("2025-01 current account.csv", size: 18_420),
      FileEntry("2025-02 current account.csv", size: 16_905),
      FileEntry("2025-02 credit card.csv", size: 7_310),
      FileEntry("lease.pdf", size: 1_240_000),
      FileEntry("latest.csv", kind: .brokenLink),
    ],
    "/home/dev/Reports": [],
    "/home/dev/ledger": folders("Sources", "Tests") + [
      FileEntry(".gitignore", size: 64), FileEntry("CHANGELOG.md", size: 12_800),
      FileEntry("fixtures.sqlite", size: 48_200_000), FileEntry("Package.swift", size: 940),
      FileEntry("README.md", size: 2_130),
    ],
    "/home/dev/ledger/Sources": [
      FileEntry("Account.swift", size: 3_410), FileEntry("Invoice.swift", size: 5_980),
      FileEntry("Statement.swift", size: 8_720),
    ],
    "/home/dev/ledger/Tests": [FileEntry("InvoiceTests.swift", size: 4_260)],
  ]

  private static func folders(_ names: String...) -> [FileEntry] {
    names.map { FileEntry($0, kind: .folder) }
  }
}
