import TintproofDemo
import TintproofUI

/// Starts the demo that the first argument names, or else the full-screen one.
@main
enum DemoCommand {
  private static let usage: String = """
    Usage: tintproof-demo [deploy | assistant]

      deploy      Questions, steps and a summary, under the cursor
      assistant   A chat that streams Markdown into the scrollback

    With no argument, it opens the full-screen demo.
    """

  static func main() async {
    switch CommandLine.arguments.dropFirst().first {
    case "deploy":
      let store = DemoApp.makeStore()
      await Prompter.main(store: store) { _ in try await deploy(store: store) }
    case "assistant":
      let store = DemoApp.makeStore()
      await Prompter.main(store: store) { _ in try await InlineAssistant().runInline(store: store) }
    case "--help", "-h": print(usage)
    default: await DemoApp.main()
    }
  }
}
