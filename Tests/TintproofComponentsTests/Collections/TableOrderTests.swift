import Testing
import TintproofUI

struct TableOrderTests {
  @Test func accentsOnlyBreakTies() {
    let names = ["zeta", "Émile", "emile", "Emily", "Bolt", "किताब", "कमल"]
    let expected = ["Bolt", "emile", "Émile", "Emily", "zeta", "कमल", "किताब"]
    #expect(names.sorted(using: TableOrder(\.self)) == expected)
  }
}
