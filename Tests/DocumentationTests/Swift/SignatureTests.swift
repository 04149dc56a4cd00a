import Foundation
import TestSupport
import Testing

/// The compiler never sees the calls in the tables of options, so they are compared with the source.
struct SignatureTests {
  private static let shared = Result { try PublicAPI() }
  private let api: PublicAPI

  init() throws { api = try Self.shared.get() }

  @Test func eachCallInATableHasItsRealLabels() throws {
    var count = 0
    for page in try Page.readMeAndManual() where !page.pictures.isEmpty {
      for (index, line) in page.lines.enumerated() where line.hasPrefix("| ") {
        let spans = line.components(separatedBy: "`").enumerated().filter { $0.offset % 2 == 1 }
        for call in spans.compactMap({ Call(written: $0.element) }) {
          #expect(api.accepts(call), "\(page.path):\(index + 1): nothing public matches \(call)")
          count += 1
        }
      }
    }
    #expect(count > 100)
  }

  @Test(arguments: [
    (#"Badge("Live", tone: .success, icon: .star)"#, true),
    (#"Badge("Live", icon: .star, tone: .success)"#, false),
    (#"Badge(title: "Live")"#, false), (".rowHeight(2)", true), (".lineHeight(2)", false),
  ])
  func aWrongNameLabelOrOrderIsFound(text: String, isRight: Bool) throws {
    #expect(api.accepts(try #require(Call(written: text))) == isRight)
  }

  @Test func theComponentsPageNamesEveryView() throws {
    let page = try Page.named("Components.md").lines.joined()
    try #require(api.views.isSuperset(of: ["Button", "Picker", "Chart", "VStack"]))
    #expect(api.views.filter { !page.contains("`\($0)`") } == [])
  }
}

/// The name of a function or a type, and the labels of its arguments.
private struct Call {
  let name: String
  let labels: [String]

  /// Reads the start of some code, such as `prompter.text("Email", default: nil)`.
  init?(written text: String) {
    let path = text.trimmingPrefix("try ").trimmingPrefix("await ")
    let head = path.prefix { $0.isLetter || $0 == "." }
    guard let name = head.split(separator: ".").last, path.dropFirst(head.count).first == "(" else {
      return nil
    }
    self.name = String(name)
    labels = Self.arguments(in: path).compactMap { argument in
      let label = argument.prefix(while: \.isLetter)
      return argument.dropFirst(label.count).first == ":" ? String(label) : nil
    }
  }

  init(declaring name: Substring, in text: Substring) {
    self.name = String(name)
    labels = Self.arguments(in: text).compactMap { parameter in
      parameter.split(separator: " ").first { $0.first != "@" }
        .map { String($0.prefix { $0 != ":" }) }
    }
  }

  /// What is between the commas of the first parentheses.
  private static func arguments(in text: Substring) -> [String] {
    var arguments = [""]
    var depth = 0
    for character in text.drop(while: { $0 != "(" }).dropFirst() {
      if "([{".contains(character) { depth += 1 }
      if ")]}".contains(character) { depth -= 1 }
      if depth < 0 { break }
      if character == "," && depth == 0 {
        arguments.append("")
      } else {
        arguments[arguments.count - 1].append(character)
      }
    }
    return arguments.map { $0.trimmingCharacters(in: .whitespaces) }
  }
}

/// The public declarations of the libraries, read by their layout, which the formatter fixes.
private struct PublicAPI {
  private var declarations: [String: [Call]] = [:]
  private(set) var views: Set<String> = []

  init() throws {
    let sources = Checkout.root + "/Sources"
    for path in try FileManager.default.subpathsOfDirectory(atPath: sources)
    where path.hasSuffix(".swift") && !path.hasPrefix("TintproofCLI") {
      let lines = try String(contentsOfFile: "\(sources)/\(path)", encoding: .utf8).utf8
        .split(separator: UInt8(ascii: "\n"))
      read(lines.map(Substring.init), isKit: Self.kit.contains(where: path.hasPrefix))
    }
  }

  /// Whether a declaration of that name has the call's labels, in their order.
  func accepts(_ call: Call) -> Bool {
    declarations[call.name, default: []].contains { declaration in
      declaration.labels.filter(call.labels.contains) == call.labels
    }
  }

  private static let kit = ["TintproofViews", "TintproofComponents", "TintproofContent"]

  private mutating func read(_ lines: [Substring], isKit: Bool) {
    var typeAtIndent: [Int: Substring] = [:]
    for (index, line) in lines.enumerated() {
      let indent = line.utf8.prefix { $0 == UInt8(ascii: " ") }.count
      let text = line.dropFirst(indent)
      guard ["public ", "extension ", "case "].contains(where: text.hasPrefix) else { continue }
      let words = text.split { !$0.isLetter && $0 != "_" }
      func name(after keyword: Substring) -> Substring? {
        words.prefix(4).drop { $0 != keyword }.dropFirst().first
      }
      if let type = ["struct", "class", "enum", "extension"].lazy.compactMap(name(after:)).first {
        typeAtIndent[indent] = type
        let isView = [": View {", ": View,", ": CanvasView", ": Field {"].contains(
          where: text.contains)
        let isForUsers = isKit && words[1] == "struct" && lines[..<index].last != "@_spi(Package)"
        if isForUsers && isView { views.insert(String(type)) }
      } else if let name = words.prefix(3).contains("init")
        ? typeAtIndent[indent - 2] : name(after: "func") ?? name(after: "case")
      {
        let call = Call(declaring: name, in: lines[index...].prefix(8).joined(separator: " ")[...])
        declarations[call.name, default: []].append(call)
      }
    }
  }
}
