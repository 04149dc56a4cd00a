import Synchronization

/// The name of a declared tone, stored inside the value.
///
/// Tones and roles are `BitwiseCopyable`, so they cannot own a string. A shared table of names
/// would grow with every theme that a server loads. But a theme file can use only 40 characters
/// from an alphabet of 64, and those fit in four words.
@usableFromInline struct ToneName: Sendable, Hashable, BitwiseCopyable {
  /// Each word has a leading 1 bit, then six bits for each of its characters. An unused word is 0.
  @usableFromInline var first: UInt64
  @usableFromInline var rest: (UInt64, UInt64, UInt64)

  static let lengthLimit: Int = 4 * charactersPerWord

  private static let charactersPerWord: Int = 10
  private static let alphabet: [UInt8] = Array(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_".utf8)

  /// Names that do not fit. No file can declare one, so they come only from a program's own code.
  private static let interned: Mutex<(names: [String], indexes: [String: Int])> = Mutex(([], [:]))
  /// Set in ``first`` when its other bits are an index into ``interned``.
  private static let internedFlag: UInt64 = 1 << 63

  /// No name, as in a built-in role.
  @inlinable init() {
    first = 0
    rest = (0, 0, 0)
  }

  init(_ text: String) {
    self.init()
    let codes = text.utf8.compactMap(Self.alphabet.firstIndex(of:))
    guard codes.count == text.utf8.count, (1...Self.lengthLimit).contains(codes.count) else {
      first = Self.internedFlag | UInt64(Self.intern(text))
      return
    }
    func word(_ number: Int) -> UInt64 {
      let part = codes.dropFirst(number * Self.charactersPerWord).prefix(Self.charactersPerWord)
      return part.isEmpty ? 0 : part.reduce(1) { $0 << 6 | UInt64($1) }
    }
    first = word(0)
    rest = (word(1), word(2), word(3))
  }

  @inlinable var isEmpty: Bool { first == 0 }

  var isInterned: Bool { first & Self.internedFlag != 0 }

  var text: String {
    if isInterned { return Self.interned.withLock { $0.names[Int(first & ~Self.internedFlag)] } }
    var bytes: [UInt8] = []
    for var word in [rest.2, rest.1, rest.0, first] {
      while word > 1 {
        bytes.append(Self.alphabet[Int(word & 0x3f)])
        word >>= 6
      }
    }
    return String(decoding: bytes.reversed(), as: UTF8.self)
  }

  @inlinable static func == (left: ToneName, right: ToneName) -> Bool {
    left.first == right.first && (left.isEmpty || left.rest == right.rest)
  }

  @usableFromInline func hash(into hasher: inout Hasher) {
    for word in [first, rest.0, rest.1, rest.2] { hasher.combine(word) }
  }

  private static func intern(_ text: String) -> Int {
    interned.withLock { table in
      if let index = table.indexes[text] { return index }
      table.indexes[text] = table.names.count
      table.names.append(text)
      return table.names.count - 1
    }
  }
}
