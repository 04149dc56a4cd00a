import TintproofUI

/// A program that the assistant ran, and what it wrote.
struct ToolRun {
  let command: String
  let summary: String
  var hasFailed: Bool = false
  let output: String
}

/// What the assistant says. It has no model behind it, so the replies are written here.
@MainActor
enum SampleReplies {
  static let commands: KeyValuePairs<String, Phrase> = [
    "/clear": Strings.newChat, "/review": Strings.reviewChanges, "/test": Strings.runTests,
  ]

  static let opening: [Conversation.Turn] = [
    Conversation.Turn(
      id: 0, prompt: "Where do we talk to the payment gateway?",
      tool: ToolRun(
        command: "grep -rn gateway.send", summary: "2 matches",
        output: """
          \(paint("Charge.swift", 35)):\(paint("12", 32)): try await \(paint("gateway.send", 31))(request)
          \(paint("Charge.swift", 35)):\(paint("23", 32)): try await \(paint("gateway.send", 31))(refund)
          """),
      answer: MarkdownDocument(
        "Only in `Charge`: once to take money, once to refund it.")),
    Conversation.Turn(
      id: 1, prompt: "I added retries, and now a test fails. Why?",
      tool: ToolRun(
        command: "swift test", summary: "1 failed in 2.4 s", hasFailed: true,
        output: """
          \(paint("pass", 32))  approved() \(paint("12 ms", 2))
          \(paint("pass", 32))  declined() \(paint("9 ms", 2))
          \(paint("FAIL", 1, 31))  chargesOnce() \(paint("ChargeTests.swift:12", 2))
                expected \(paint("1", 32)) charge, but the gateway has \(paint("2", 31))
          """),
      answer: MarkdownDocument(
        """
        Each attempt makes a **new idempotency key**, so a retry looks like a second purchase. \
        Make the request outside the loop:

        ```swift
        // One key per order, so nobody pays twice.
        let request = Request(order, key: order.id)
        let reply = try await retry.run {
          try await gateway.send(request)
        }
        ```

        - `refund(_:)` is not retried, so it needs no change.
        - Type `/test` and I will run the tests again.
        """)),
  ]

  /// The commands or the files that `word` may be the start of.
  static func completions(of word: String, in environment: EnvironmentValues) -> [PromptEditor
    .Completion]
  {
    if word.hasPrefix("@") {
      let name = word.dropFirst().lowercased()
      return SampleRepository.changes.files.map(\.path)
        .filter { name.isEmpty || $0.lowercased().contains(name) }
        .map { PromptEditor.Completion("@" + $0) }
    }
    guard word.hasPrefix("/") else { return [] }
    return commands.filter { $0.key.hasPrefix(word) }
      .map { PromptEditor.Completion($0.key, detail: environment.localized($0.value)) }
  }

  static func reply(to prompt: String) -> (tool: ToolRun?, text: String) {
    if prompt.hasPrefix("/test") { return (passingTests, afterTests) }
    if prompt.hasPrefix("/review") { return (nil, review) }
    return (nil, advice)
  }

  private static let passingTests: ToolRun = ToolRun(
    command: "swift test", summary: "3 passed in 2.1 s",
    output: """
      \(paint("pass", 32))  approved() \(paint("11 ms", 2))
      \(paint("pass", 32))  declined() \(paint("9 ms", 2))
      \(paint("pass", 32))  chargesOnce() \(paint("408 ms", 2))
      """)

  private static let afterTests: String = """
    All three pass. `chargesOnce()` is slow because it waits for the real delay, so give it a \
    policy with none:

    ```swift
    charge.retry = RetryPolicy(attempts: 3, delay: .zero)
    ```
    """

  private static let review: String = """
    The retry is safe now. Two things are worth a look before you commit:

    | File | Finding |
    | --- | --- |
    | `RetryPolicy.swift` | `attempts: 0` traps on the range |
    | `checkout.yaml` | Nothing reads `GATEWAY_ATTEMPTS` |

    > [!TIP]
    > Three attempts can take 25 seconds. Check that the load balancer waits that long.
    """

  private static let advice: String = """
    I would add **jitter** next. After an outage, every client retries at the same moment, and \
    a random share of the delay spreads them out:

    ```swift
    let longest = delay * (1 << attempt)
    try await Task.sleep(for: longest * .random(in: 0.5...1))
    ```

    The longest wait stays the same.
    """

  /// Wraps text in SGR escapes, as a program that writes in colour does.
  private static func paint(_ text: String, _ codes: Int...) -> String {
    "\u{1b}[\(codes.map { String($0) }.joined(separator: ";"))m\(text)\u{1b}[0m"
  }
}
