import TestSupport
import Testing
import TintproofCatalog

struct SampleTests {
  @Test func everyCodeSampleCompiles() async throws {
    let samples = await MainActor.run { CatalogPage.all.flatMap(\.examples).compactMap(\.code) }
    let functions = samples.enumerated().map { "@MainActor func sample\($0)() throws {\n\($1)\n}" }
    #expect(samples.count > 20)
    #expect(
      try SwiftCompiler.errors(in: "import TintproofUI\n" + functions.joined(separator: "\n")) == ""
    )
  }
}
