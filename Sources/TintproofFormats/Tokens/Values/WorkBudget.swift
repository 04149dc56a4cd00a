/// Limits the work of resolving one mode's tokens. Each token's own work is limited too, but many
/// short aliases can point to one costly value.
struct WorkBudget {
  /// The cost of a colour modifier, and how many bytes of text cost one step. An alias is one step.
  static let modifierSteps: Int = 4
  static let bytesInAStep: Int = 16
  private static let stepsPerToken: Int = 128
  private static let stepLimit: Int = 2_000_000

  /// The token at which the budget ran out.
  private(set) var error: ImportError?
  private var allowed: Int = 50_000
  private var spent: Int = 0

  mutating func spend(_ steps: Int, on token: FileValue) {
    allowed = min(allowed + Self.stepsPerToken, Self.stepLimit)
    spent += steps
    guard spent > allowed else { return }
    error = ImportError(
      "aliases, arithmetic and modifiers take more steps than the limit of \(allowed)",
      help: "import tokens whose values are resolved already",
      at: token.file.location(of: token.node.range), code: .limit)
  }
}
