import TintproofViews

extension Key {
  /// The key that types `character`. `\n` is Enter and `\t` is Tab.
  init(typing character: Character) {
    let named: [Character: Key] = ["\n": .enter, "\t": .tab]
    self = named[character] ?? Key(character)
  }
}
