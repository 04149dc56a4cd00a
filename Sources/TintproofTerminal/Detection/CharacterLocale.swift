internal import CNcurses
import TintproofLibc

/// The C library's locale for text encoding, by which ncurses measures and writes characters.
enum CharacterLocale {
  /// Whether an installed locale is UTF-8. Some are without saying so in their name, like `hi_IN`.
  static func isUTF8(_ name: String) -> Bool {
    guard let locale = newlocale(LC_CTYPE_MASK, name, nil) else { return false }
    defer { freelocale(locale) }
    return String(cString: nl_langinfo_l(nl_item(CODESET), locale)) == "UTF-8"
  }

  /// Switches to a UTF-8 locale. The one that the environment names is often not installed.
  static func useUTF8() {
    _ = ["C.UTF-8", "", "en_US.UTF-8"].first { isUTF8($0) && tp_use_character_locale($0) != 0 }
  }
}
