import TintproofViews

extension TextBuffer {
  /// Applies one of readline's editing keys, and returns whether `key` is one.
  /// Shift with a key that moves selects.
  mutating func apply(_ key: Key) -> Bool {
    let isSelecting = key.modifiers.contains(.shift)
    let plain = key.unshifted
    if let position = destination(of: plain, selecting: isSelecting) {
      move(to: position, selecting: isSelecting)
      return true
    }
    switch plain {
    case .backspace: delete(to: cursor - 1)
    case .delete, .control("d"): delete(to: cursor + 1)
    case .control("u"): delete(to: lineStart, keeping: true)
    case .control("k"): delete(to: lineEnd == cursor ? cursor + 1 : lineEnd, keeping: true)
    case .control("w"): delete(to: wordStart { !$0.isWhitespace }, keeping: true)
    case .alt(.backspace), .control(.backspace): delete(to: wordStart(), keeping: true)
    case .alt("d"), .control(.delete): delete(to: wordEnd, keeping: true)
    case .control("y"): insert(killed)
    case .control("t"): transpose()
    case .alt("a"): selectAll()
    default: return false
    }
    return true
  }

  private func destination(of key: Key, selecting: Bool) -> Int? {
    let collapses = !selecting && !selection.isEmpty
    return switch key {
    case .left, .control("b"): collapses ? selection.lowerBound : cursor - 1
    case .right, .control("f"): collapses ? selection.upperBound : cursor + 1
    case .home, .control("a"): lineStart
    case .end, .control("e"): lineEnd
    case .control(.left), .alt(.left), .alt("b"): wordStart()
    case .control(.right), .alt(.right), .alt("f"): wordEnd
    case .control(.home): 0
    case .control(.end): characters.count
    default: nil
    }
  }

  mutating func selectAll() {
    move(to: 0)
    move(to: characters.count, selecting: true)
  }

  /// Swaps the characters around the cursor, or the last two at the end of a line.
  private mutating func transpose() {
    let end = min(cursor + 1, lineEnd)
    guard end - 2 >= lineStart else { return }
    move(to: end - 2)
    move(to: end, selecting: true)
    insert(String(selectedText.reversed()))
  }
}

extension Key {
  /// The same press without Shift, which in text only says whether a move selects.
  var unshifted: Key {
    var key = self
    key.modifiers.remove(.shift)
    return key
  }
}
