/// Turns capitals into small letters without moving any byte, so that an offset in the result is an
/// offset in the text. The few letters whose small form has another length, such as `İ`, stay.
enum CaseFolding {
  /// Folds UTF-8 that starts and ends between characters.
  static func folded(_ bytes: ArraySlice<UInt8>) -> [UInt8] {
    var result: [UInt8] = []
    result.reserveCapacity(bytes.count)
    for scalar in String(decoding: bytes, as: UTF8.self).unicodeScalars {
      if scalar.isASCII {
        result.append(foldedASCII(UInt8(ascii: scalar)))
      } else {
        result += folded(scalar).utf8
      }
    }
    return result
  }

  /// Folds A to Z, and leaves every other byte.
  static func foldedASCII(_ byte: UInt8) -> UInt8 {
    byte &- UInt8(ascii: "A") < 26 ? byte | 0x20 : byte
  }

  private static func folded(_ scalar: Unicode.Scalar) -> Unicode.Scalar {
    // Greek has two small forms of Σ.
    if scalar == "ς" { return "σ" }
    guard scalar.properties.changesWhenLowercased else { return scalar }
    let small = scalar.properties.lowercaseMapping.unicodeScalars
    guard small.count == 1, let first = small.first, first.utf8.count == scalar.utf8.count else {
      return scalar
    }
    return first
  }
}
