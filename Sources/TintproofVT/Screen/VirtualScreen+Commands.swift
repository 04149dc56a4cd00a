import TintproofViews

/// The commands are those of "XTerm Control Sequences". Any other is ignored.
extension VirtualScreen {
  mutating func perform(control byte: UInt8) {
    switch byte {
    case 0x08: move(toColumn: cursor.position.x - 1)
    case 0x09: tab(1)
    case 0x0a...0x0c:
      if lineFeedReturns { move(toColumn: 0) }
      lineFeed()
    case 0x0d: move(toColumn: 0)
    case 0x0e: cursor.characterSet = 1
    case 0x0f: cursor.characterSet = 0
    default: break
    }
  }

  mutating func perform(escape final: Unicode.Scalar, after intermediate: Unicode.Scalar?) {
    switch (intermediate, final) {
    case ("(", _): cursor.drawsLines[0] = final == "0"
    case (")", _): cursor.drawsLines[1] = final == "0"
    case (nil, "7"): saveCursor()
    case (nil, "8"): restoreCursor()
    case (nil, "D"): lineFeed()
    case (nil, "E"):
      move(toColumn: 0)
      lineFeed()
    case (nil, "H"): tabStops[cursor.position.x] = true
    case (nil, "M"): reverseLineFeed()
    case (nil, "c"):
      showAlternateScreen(false)
      (cursor, modes, region) = (Cursor(), Modes(), rows.indices)
      eraseInDisplay(2)
    default: break
    }
  }

  mutating func perform(_ sequence: ControlSequence, intermediate: Unicode.Scalar?) {
    switch (sequence.marker, intermediate, sequence.final) {
    case (nil, nil, "m"): cursor.pen.apply(sequence.groups)
    case (_, nil, "c"), (nil, nil, "n"), (nil, nil, "t"): answer(sequence)
    case (nil, nil, "h"), (nil, nil, "l"):
      if sequence.parameters.contains(4) { modes.inserts = sequence.final == "h" }
    case ("?", nil, "h"), ("?", nil, "l"):
      for case let mode? in sequence.parameters { set(mode, to: sequence.final == "h") }
    case (nil, "!", "p"):
      (cursor, region) = (Cursor(position: cursor.position), rows.indices)
      modes = Modes(isAlternate: modes.isAlternate)
    case (nil, nil, _), ("?", nil, "J"), ("?", nil, "K"): moveOrEdit(sequence)
    default: break
    }
  }

  private mutating func moveOrEdit(_ sequence: ControlSequence) {
    let first = sequence[0] ?? 0
    let count = max(first, 1)
    let (column, row) = (cursor.position.x, cursor.position.y)
    switch sequence.final {
    case "A": moveVertically(by: -count)
    case "B", "e": moveVertically(by: count)
    case "C", "a": move(toColumn: column + count)
    case "D": move(toColumn: column - count)
    case "E", "F":
      moveVertically(by: sequence.final == "E" ? count : -count)
      move(toColumn: 0)
    case "G", "`": move(toColumn: count - 1)
    case "H", "f": move(toRow: count - 1, column: (sequence[1] ?? 1) - 1)
    case "d": move(toRow: count - 1, column: column)
    case "I": tab(count)
    case "Z": tab(-count)
    case "g" where first == 0: tabStops[column] = false
    case "g" where first == 3: tabStops = Array(repeating: false, count: tabStops.count)
    case "J": eraseInDisplay(first)
    case "K": eraseInLine(first)
    case "X": eraseCells(count)
    case "@": insertCells(count)
    case "P": deleteCells(count)
    case "L" where region.contains(row): scrollDown(row..<region.upperBound, by: count)
    case "M" where region.contains(row): scrollUp(row..<region.upperBound, by: count)
    case "S": scrollUp(region, by: count)
    case "T": scrollDown(region, by: count)
    case "b": repeatLastCharacter(count)
    case "r": setRegion(top: count, bottom: sequence[1])
    case "s": saveCursor()
    case "u": restoreCursor()
    default: break
    }
  }

  private mutating func set(_ mode: Int, to isOn: Bool) {
    switch mode {
    case 1: modes.hasApplicationCursorKeys = isOn
    case 6:
      cursor.isRelativeToRegion = isOn
      move(toRow: 0, column: 0)
    case 7: modes.wraps = isOn
    case 47, 1047: showAlternateScreen(isOn)
    case 1048: if isOn { saveCursor() } else { restoreCursor() }
    case 1049 where isOn != modes.isAlternate:
      if isOn { saveCursor() }
      showAlternateScreen(isOn)
      if isOn { eraseInDisplay(2) } else { restoreCursor() }
    default: break
    }
  }

  private mutating func showAlternateScreen(_ isOn: Bool) {
    guard isOn != modes.isAlternate else { return }
    look()
    (rows, hiddenRows, modes.isAlternate) = (hiddenRows, rows, isOn)
  }
}
