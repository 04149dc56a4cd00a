extension Theme {
  /// Errors for what code can set but no file can hold, so that an accepted theme can be saved.
  var faultsFromCode: [Finding] { ansiErrors + iconErrors + toneErrors }

  private var ansiErrors: [Finding] {
    Appearance.allCases.compactMap { side in
      guard let count = ansi[side]?.count, count != ANSIColors.count else { return nil }
      return Finding(
        severity: .error, code: .invalidValue,
        message: "ansi.\(side.rawValue) must have \(ANSIColors.count) colours, not \(count)")
    }
  }

  private var iconErrors: [Finding] {
    guard !icons.isEmpty else { return [] }
    var spellings: Set<String> = []
    return icons.sorted { $0.key < $1.key }.compactMap { name, glyph in
      let isNew = spellings.insert(Spelling.folded(name)).inserted
      guard !isNew || !glyph.isOnePrintableCharacter || glyph.trimmed != glyph else { return nil }
      let fault =
        isNew
        ? "must be one printable character, not \(glyph.quotedForMessage)"
        : "is set twice, in different spellings"
      return Finding(
        severity: .error, code: .invalidValue, message: "the icon \(name.quotedForMessage) \(fault)"
      )
    }
  }

  private var toneErrors: [Finding] {
    guard !light.declaredTones.isEmpty || !dark.declaredTones.isEmpty else { return [] }
    let tones = declaredTones
    guard tones.count <= Tone.declarationLimit else {
      let message = "there are more tones than the limit of \(Tone.declarationLimit)"
      return [Finding(severity: .error, code: .limit, message: message)]
    }
    // The loader has checked the file's own, which come first.
    let loadedCount = provenance.lineage?.declaration.tones.count ?? 0
    return tones.indices.dropFirst(loadedCount).compactMap { place in
      let name = tones[place].name
      let fault =
        Tone.isValid(name: name)
        ? Tone.role(clashingWith: name, declaring: Array(tones[..<place]))
          .map { "clashes with the role \($0)" }
        : "must have \(Tone.nameRule)"
      return fault.map {
        Finding(
          severity: .error, code: .invalidValue, message: "the tone \(name.quotedForMessage) \($0)",
          help: "give it another name")
      }
    }
  }
}
