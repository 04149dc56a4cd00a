import TintproofDemo
import TintproofUI

#if canImport(Glibc)
  import Glibc
#elseif canImport(Musl)
  import Musl
#else
  import Darwin
#endif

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
    do {
      switch CommandLine.arguments.dropFirst().first {
      case "deploy": try await deploy(store: DemoApp.makeStore())
      case "assistant": try await InlineAssistant().runInline(store: DemoApp.makeStore())
      case "--help", "-h": print(usage)
      default: await DemoApp.main()
      }
    } catch PromptError.cancelled {
      exit(130)
    } catch {
      let message = "error: \(error)\n"
      write(STDERR_FILENO, message, message.utf8.count)
      exit(2)
    }
  }
}
