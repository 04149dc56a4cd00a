import TintproofText

extension FuzzTarget {
  /// The first byte sets the size of the pieces in which the text arrives.
  static let markdown: FuzzTarget = FuzzTarget(name: "markdown") {
    [
      "\u{3}# Title\n\n> - [x] *a* **b** ~~c~~ `d` [e][f] <g@h.i> www.j.k &amp;\n\n[f]: /l 'm'\n",
      "\u{9}| a | b |\n| :- | -: |\n| ![c](d) | <b>e</b> |\n\n1. f\n   ```swift\n   g\n   ```\n",
      "~<div><h1>a</h1><a href='b'><img alt=c src=\"d\"></a><br></div>\n\ne<sup>f</sup> <kbd>g\n",
    ].bytes
  } run: { bytes in
    guard let pace = bytes.first else { return }
    var document = MarkdownDocument(isArriving: true)
    for piece in pieces(of: bytes.dropFirst(), pace: pace) {
      document.append(bytes: piece)
      _ = document.blocks
    }
    document.isArriving = false
    let whole = MarkdownDocument(String(decoding: bytes.dropFirst(), as: UTF8.self))
    require(document == whole, "text that arrives in pieces is read as the whole is")
    for block in whole.blocks { _ = (block.resolvedHTML, block.inlines.resolvingHTML) }
  }

  /// The first byte chooses the language.
  static let code: FuzzTarget = FuzzTarget(name: "code") {
    let sample =
      "f(\"a\\(b)${c}\", 'd', `e`, r#\"g\"#, /h/, 1e3) /* i */ # j\n<<K\nl: |\n  \"\"\"\n[m]"
    return CodeLanguage.all.indices.map { [UInt8($0)] + sample.utf8 }
  } run: { bytes in
    guard let choice = bytes.first else { return }
    let language = CodeLanguage.all[Int(choice) % CodeLanguage.all.count]
    var state = language.initialState
    for line in bytes.dropFirst().split(separator: UInt8(ascii: "\n")) {
      let text = String(decoding: line, as: UTF8.self)
      let ranges = language.spans(in: text[...], state: &state).map(\.range)
      let bounds = [0] + ranges.flatMap { [$0.lowerBound, $0.upperBound] } + [text.utf8.count]
      require(bounds == bounds.sorted(), "spans are in order and inside their line")
      let units = Array(text.utf8) + [0]
      require(!bounds.contains { UTF8.isContinuation(units[$0]) }, "no span splits a character")
    }
  }

  static let patch: FuzzTarget = FuzzTarget(name: "patch") {
    [
      "diff --git a/a b/b\nrename from a\nrename to b\n--- a/a\n+++ b/b\n@@ -1,2 +1,2 @@ f\n"
        + " x\n-let y = 1\n+let y = 2\n\\ No newline at end of file\n",
      "commit 1\n\ndiff --git \"a/\\303\" \"b/\\303\"\nnew file mode 100644\n"
        + "Binary files /dev/null and b/c differ\n",
      "diff --cc a\n--- a/a\n+++ b/a\n@@@ -1,1 -1,1 +1,1 @@@\n- x\n -y\n++z\n",
    ].bytes
  } run: { bytes in
    let text = String(decoding: bytes, as: UTF8.self)
    do throws(PatchError) {
      for hunk in try Patch(text).files.flatMap(\.hunks) {
        for (old, new) in zip(hunk.lines, hunk.lines.dropFirst()).prefix(8) {
          _ = ChangedWords(old: old.text, new: new.text)
        }
      }
    } catch {
      require(error.line > 0 && !error.help.isEmpty, "a refusal gives a line and what to do")
    }
    let old = String(decoding: bytes.prefix(bytes.count / 2), as: UTF8.self)
    let new = String(decoding: bytes.dropFirst(bytes.count / 2), as: UTF8.self)
    let hunks = Patch(old: old, new: new).files.flatMap(\.hunks)
    for hunk in hunks {
      let newCount = hunk.lines.count { $0.kind != .removed }
      require(newCount == hunk.newLines.count, "a hunk has as many lines as it says")
    }
  }

  /// The first byte sets the size of the pieces in which the output arrives.
  static let ansi: FuzzTarget = FuzzTarget(name: "ansi") {
    [
      "\u{2}\u{1b}[1;31ma\u{1b}[38;5;9;48:2::1:2:3mé\u{1b}[m\r\u{1b}[2Kb\u{8}b\t\n",
      "\u{5}\u{1b}]8;;x\u{1b}\\a\u{1b}P1\u{7}\u{1b}(B\u{9b}2J\u{1b}[5G\u{1b}[1A漢\r\n",
    ].bytes
  } run: { bytes in
    guard let pace = bytes.first else { return }
    var whole = ANSIOutput()
    whole.append(bytes: bytes.dropFirst())
    var output = ANSIOutput()
    for piece in pieces(of: bytes.dropFirst(), pace: pace) { output.append(bytes: piece) }
    require(
      output.lineNumbers.map { output[line: $0] } == whole.lineNumbers.map { whole[line: $0] },
      "output that arrives in pieces is read as the whole is")
    require(!whole.text.utf8.contains(0x1B), "no escape is kept")
  }

  /// At most 32 pieces, so that a long input is not slow to try.
  private static func pieces(of bytes: ArraySlice<UInt8>, pace: UInt8) -> [ArraySlice<UInt8>] {
    let size = max(Int(pace) + 1, bytes.count / 32)
    return stride(from: bytes.startIndex, to: bytes.endIndex, by: size).map {
      bytes[$0...].prefix(size)
    }
  }
}
