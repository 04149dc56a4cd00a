/// Samples that are read as one, joined into a file whose errors name the page and its line.
struct SwiftProgram {
  private let path: String
  private var imports: [String]
  private var declarations: String = ""
  private var statements: [String] = []

  /// On a page, a sample with imports starts afresh, and one without goes on from those before it.
  /// So does a test, which imports the reader's own module.
  static func all(on page: Page) -> [SwiftProgram] {
    var programs: [SwiftProgram] = []
    for sample in page.samples where sample.language == "swift" {
      let imports = sample.lines.filter { $0.hasPrefix("import ") }
      let goesOn = imports.isEmpty || sample.code.contains("@testable import ")
      if programs.isEmpty || !goesOn {
        programs.append(
          SwiftProgram(path: page.path, imports: goesOn ? ["import TintproofUI"] : []))
      }
      programs[programs.count - 1].add(sample)
    }
    return programs
  }

  /// A doc comment stands alone, and has its own module imported.
  static func all(inCommentsOf page: Page) -> [SwiftProgram] {
    let module = String(page.path.dropFirst("Sources/".count).prefix { $0 != "/" })
    let imports = ["import TintproofUI", "import " + module]
    return page.samples.filter { $0.language == "swift" }.map { sample in
      var program = SwiftProgram(path: page.path, imports: imports)
      program.add(sample)
      return program
    }
  }

  /// Each sample has a scope inside that of the one before, so it may use or hide its names.
  var source: String {
    """
    \(imports.joined(separator: "\n"))
    \(declarations)
    @MainActor private func samples() async throws {
    \(statements.map { "do {\n" + $0 }.joined())\(String(repeating: "}", count: statements.count))
    }
    """
  }

  private mutating func add(_ sample: Sample) {
    var lines = sample.lines
    for (index, line) in lines.enumerated() {
      if line.hasPrefix("import ") { imports.append(located([line], at: sample.line + index)) }
      // All the samples are one module, which could have only one entry point.
      if ["import ", "@testable import ", "@main"].contains(where: line.hasPrefix) {
        lines[index] = ""
      }
    }
    if lines.allSatisfy(Self.belongsToDeclaration) {
      declarations += located(lines.map(Self.madePrivate), at: sample.line)
    } else {
      statements.append(located(lines, at: sample.line))
    }
  }

  private func located(_ lines: [String], at line: Int) -> String {
    (["#sourceLocation(file: \"\(path)\", line: \(line))"] + lines + ["#sourceLocation()\n"])
      .joined(separator: "\n")
  }

  private static func belongsToDeclaration(_ line: String) -> Bool {
    line.isEmpty || [" ", "}", "//", "extension "].contains(where: line.hasPrefix)
      || line.wholeMatch(of: /(@\w+ ?)+/) != nil || madePrivate(line) != line
  }

  /// Two pages may each declare a type of the same name.
  private static func madePrivate(_ line: String) -> String {
    guard let match = line.prefixMatch(of: #/((?:@\w+ )*)(?:struct|enum|final class|func) /#) else {
      return line
    }
    return match.1 + "private " + line[match.1.endIndex...]
  }
}
