import TintproofUI

/// Asks where a release should go, pretends to deploy it, and leaves a summary.
@MainActor
public func deploy(store: ThemeStore, pace: Duration = .milliseconds(60)) async throws {
  let prompter = Prompter(store: store)
  let branch = try await prompter.text("Branch", default: "main")
  let region = try await prompter.choose(
    "Region", options: ["Frankfurt", "London", "Mumbai", "Oregon", "São Paulo", "Sydney", "Tokyo"])
  guard try await prompter.confirm("Deploy \(branch) to \(region)?", default: true) else { return }

  try await prompter.steps(["Run tests", "Build image", "Push layers", "Switch traffic"]) { steps in
    try await steps.run("Run tests") { progress in
      try await Task.sleep(for: pace * 15)
      progress.summary = "214 passed"
    }
    try await steps.run("Build image") { progress in
      for target in ["Ledger", "Gateway", "Checkout"] {
        progress.detail = "compiling \(target)"
        try await Task.sleep(for: pace * 8)
      }
      progress.summary = "checkout:4.2.0"
    }
    try await steps.run("Push layers", total: 48) { progress in
      for megabytes in 1...48 {
        try await Task.sleep(for: pace)
        progress.advance()
        progress.detail = "\(megabytes) of 48 MB"
      }
      progress.summary = "48 MB"
    }
    try await steps.run("Switch traffic") { progress in
      try await Task.sleep(for: pace * 15)
      progress.summary = "3 of 3 machines healthy"
    }
  }

  Banner(
    "Checkout 4.2.0 is live in \(region)", message: "https://checkout.example.com", tone: .success
  )
  .frame(maxWidth: 60).padding(.vertical, 1).printOnce(store: store)
}
