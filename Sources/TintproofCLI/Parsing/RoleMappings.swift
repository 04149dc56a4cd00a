import Tintproof
import TintproofFormats
import TintproofJSON
import TintproofSystem

/// The values of `--map`: each is `ROLE=TOKEN`, or a file of such lines or of a JSON object.
struct RoleMappings {
  private static let sizeLimit: Int = 1 << 20

  private(set) var pairs: [ThemeImporter.Mapping] = []

  init(arguments: [String]) throws(Failure) {
    for argument in arguments {
      if argument.contains("="), File.kind(at: argument) == nil {
        try add(argument[...], from: "--map")
      } else {
        try add(file: argument)
      }
    }
  }

  private mutating func add(file path: String) throws(Failure) {
    let bytes: [UInt8]
    do {
      bytes = try File.read(path, limit: Self.sizeLimit)
    } catch {
      throw Failure("cannot read \(error)", help: "--map takes ROLE=TOKEN, or a file of them")
    }
    let text = String(decoding: SourceText(decoding: bytes).bytes, as: UTF8.self)
    guard text.first(where: { !$0.isWhitespace }).map("{/".contains) != true else {
      return try add(JSONDocument(bytes: bytes), path: path)
    }
    let lines = text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
    for (index, line) in lines.enumerated() {
      let content = line.prefix { $0 != "#" }
      if !content.allSatisfy(\.isWhitespace) { try add(content, from: "\(path):\(index + 1):") }
    }
  }

  private mutating func add(_ document: JSONDocument, path: String) throws(Failure) {
    var lines = LineFinder(document.source)
    if let problem = document.problems.first {
      throw Failure("\(path):\(lines.line(at: problem.range.lowerBound)): \(problem.message)")
    }
    for member in document.root?.members ?? [] where !member.key.hasPrefix("$") {
      let sided = member.value.members?.map { ("\(member.key).\($0.key)", $0.value) }
      for (role, value) in sided ?? [(member.key, member.value)] {
        guard let token = value.string else {
          let line = lines.line(at: value.range.lowerBound)
          throw Failure("\(path):\(line): \(role.quotedForMessage) needs a token's name")
        }
        pairs.append(ThemeImporter.Mapping(role: role, token: token))
      }
    }
  }

  private mutating func add(_ text: Substring, from place: String) throws(Failure) {
    let halves = text.split(separator: "=", maxSplits: 1).map { String($0).trimmed }
    guard halves.count == 2, !halves.contains("") else {
      throw Failure(
        "\(place) \(String(text).quotedForMessage) is not ROLE=TOKEN",
        help: "write one such as primary=color.brand.500")
    }
    pairs.append(ThemeImporter.Mapping(role: halves[0], token: halves[1]))
  }
}
