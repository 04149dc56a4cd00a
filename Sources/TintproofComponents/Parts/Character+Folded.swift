extension Character {
  /// The base letter in lower case and without accents, for comparisons that ignore both.
  var folded: Unicode.Scalar {
    if let ascii = asciiValue {
      return Unicode.Scalar((0x41...0x5a).contains(ascii) ? ascii + 0x20 : ascii)
    }
    let scalar = lowercased().unicodeScalars.first ?? " "
    return Self.baseLetters[scalar] ?? scalar
  }

  // A table is needed because the standard library has no Unicode decomposition.
  private static let baseLetters: [Unicode.Scalar: Unicode.Scalar] = {
    let families = [
      "aàáâãäåāăą", "cçćč", "dď", "eèéêëēėęě", "gğ", "iìíîïīı", "lł", "nñńň", "oòóôõöøōő", "rř",
      "sśşš", "tť", "uùúûüūůű", "yýÿ", "zźżž", "اأإآ",
    ].map { Array($0.unicodeScalars) }
    return Dictionary(uniqueKeysWithValues: families.flatMap { all in all.map { ($0, all[0]) } })
  }()
}
