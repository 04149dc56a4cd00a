import Foundation

// Usage: swift run -c release CoreBenchmark [MEASURE…]
let measures: [Measure] = [.tokenLookup, .everyPrimary, .brandThemes, .brandLoading]
let names: [String] = Array(CommandLine.arguments.dropFirst())

if let unknown = names.first(where: { !measures.map(\.name).contains($0) }) {
  let choices = measures.map(\.name).joined(separator: ", ")
  FileHandle.standardError.write(Data("unknown measure \(unknown); choose from \(choices)\n".utf8))
  exit(2)
}
let verdicts: [Bool] = measures.filter { names.isEmpty || names.contains($0.name) }
  .map { $0.report() }
exit(verdicts.contains(false) ? 1 : 0)
