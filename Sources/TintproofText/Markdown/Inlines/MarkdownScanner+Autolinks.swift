/// An address that is its own link text.
struct Autolink {
  let range: Range<Int>
  /// What the address needs in front to be a URL.
  var scheme: String = ""

  func inline(in text: MarkdownScanner) -> MarkdownInline {
    let address: String = text.string(range)
    return .link([.text(address)], destination: scheme + address)
  }
}

/// CommonMark's addresses in angle brackets, and GitHub's bare ones.
extension MarkdownScanner {
  /// The longest name that DNS allows. It also bounds the work for what is not a domain.
  private static let domainLimit: Int = 253

  /// Takes `<https://example.com>` or `<name@example.com>`.
  mutating func takeBracketedAutolink() -> Autolink? {
    guard take("<") else { return nil }
    let start: Int = position
    let isURL: Bool = takeScheme()
    if isURL {
      skip { !$0.isSpaceOrControl && $0 != "<" && $0 != ">" }
    } else {
      position = start
      guard takeEmailAddress() else { return nil }
    }
    return take(">") ? Autolink(range: start..<position - 1, scheme: isURL ? "" : "mailto:") : nil
  }

  /// The URL around the `://` that is next. It starts no earlier than `floor`.
  func bareURL(floor: Int) -> Autolink? {
    guard has("://", at: position) else { return nil }
    let start: Int = start(before: position, floor: floor) { $0.isAlpha }
    guard ["http:", "https:", "ftp:"].contains(where: { has($0, at: start) }) else { return nil }
    return endOfURL(domainStart: position + 3).map { Autolink(range: start..<$0) }
  }

  /// The URL around the dot that is next, if `www` stands before it.
  func bareWebAddress(floor: Int) -> Autolink? {
    let start: Int = position - 3
    guard start >= floor, self[start] == "w", bytes[start...].starts(with: "www.".utf8),
      start == 0 || self[start - 1].isSpacing || self[start - 1].isOne(of: "*_~("),
      let end = endOfURL(domainStart: start), end > position + 1
    else { return nil }
    return Autolink(range: start..<end, scheme: "http://")
  }

  /// Moves past the next bare email address, or to the end.
  mutating func findEmailAddress() -> Autolink? {
    while !isAtEnd {
      let floor: Int = position
      skip { $0 != "@" }
      let start: Int = start(before: position, floor: floor) {
        $0.isAlphaOrDecimal || $0.isOne(of: ".+-_")
      }
      guard take("@"), start < position - 1 else { continue }
      if let end = attempt({ $0.takeEmailDomain() ? $0.position : nil }) {
        return Autolink(range: start..<end, scheme: "mailto:")
      }
    }
    return nil
  }

  private mutating func takeScheme() -> Bool {
    next.isAlpha && skip(limit: 32) { $0.isAlphaOrDecimal || $0.isOne(of: "+.-") } >= 2 && take(":")
  }

  private mutating func takeEmailAddress() -> Bool {
    guard skip(while: { $0.isAlphaOrDecimal || $0.isOne(of: ".!#$%&'*+/=?^_`{|}~-") }) > 0,
      take("@")
    else { return false }
    repeat {
      guard next.isAlphaOrDecimal else { return false }
      skip(limit: 63) { $0.isAlphaOrDecimal || $0 == "-" }
      guard self[position - 1] != "-" else { return false }
    } while take(".")
    return true
  }

  private mutating func takeEmailDomain() -> Bool {
    var labels: Int = 0
    repeat {
      guard skip(while: { $0.isAlphaOrDecimal || $0 == "-" || $0 == "_" }) > 0 else { return false }
      labels += 1
    } while self[position + 1].isAlphaOrDecimal && take(".")
    return labels > 1 && self[position - 1].isAlpha && next != "@"
  }

  private func endOfURL(domainStart: Int) -> Int? {
    let first: Unicode.Scalar = character(at: domainStart)
    guard !first.isUnicodeSpacing, !first.isUnicodeMark else { return nil }
    var url: MarkdownScanner = MarkdownScanner(bytes, at: domainStart)
    let length: Int = url.skip(limit: Self.domainLimit + 1) {
      $0.isAlphaOrDecimal || !$0.isASCII || $0 == "-" || $0 == "_" || $0 == "."
    }
    // Underscores at the very end close emphasis, and are not a part of the domain.
    let domainEnd: Int = start(before: url.position, floor: domainStart) { $0 == "_" || $0 == "." }
    let labels = bytes[domainStart..<domainEnd].split(separator: UInt8(ascii: "."))
    guard length <= Self.domainLimit, !labels.suffix(2).joined().contains(UInt8(ascii: "_")) else {
      return nil
    }
    url.skip { !$0.isSpaceOrControl && $0 != "<" }
    let end: Int = endWithoutPunctuation(domainStart..<url.position)
    return end > domainStart ? end : nil
  }

  /// Leaves out what is more likely to belong to the sentence than to the URL.
  private func endWithoutPunctuation(_ url: Range<Int>) -> Int {
    var unopened: Int = url.count { self[$0] == ")" } - url.count { self[$0] == "(" }
    var end: Int = url.upperBound
    while end > url.lowerBound {
      let last: Unicode.Scalar = self[end - 1]
      if last == ";" {
        let name: Int = start(before: end - 1, floor: url.lowerBound) { $0.isAlphaOrDecimal }
        if name < end - 1, self[name - 1] == "&" { end = name }
      } else if last == ")", unopened > 0 {
        unopened -= 1
      } else if !last.isOne(of: "?!.,:*_~'\"") {
        break
      }
      end -= 1
    }
    return end
  }
}
