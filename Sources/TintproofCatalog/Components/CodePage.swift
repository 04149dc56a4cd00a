import TintproofUI

extension CatalogPage {
  static let code: CatalogPage = CatalogPage(
    "components/code", title: "Code", summary: "Highlighted source to read, search and copy."
  ) {
    WidthReader { width in
      if width >= 90 {
        Grid(columns: [.fill, 26], spacing: .lg) {
          FileViewer()
          codeKeys
        }
      } else {
        VStack(spacing: .md) {
          FileViewer()
          codeKeys
        }
      }
    }
    Grid(minimumColumnWidth: 44, spacing: .lg) {
      Example("Marked lines") { BuildFailure() }
      Example("Scrolling sideways") {
        CodeView(Listings.query, language: .sql).wrapsLines(false)
      }
      Example("Wrapped, as plain content") {
        CodeView(Listings.script, language: .shell).showsLineNumbers(false).interactive(false)
      }
      Example(
        "In Swift",
        code: """
          CodeView("retries: 3", language: .yaml)
            .firstLineNumber(41)
            .markedLines(41...41, tone: .error)
          """
      ) {}
    }
  }

  private static var codeKeys: Example {
    .keys([
      "↑/↓": "move", "shift+↑/↓": "select lines", "ctrl+a": "select all", "←/→": "scroll sideways",
      "c": "copy", "/": "search", "n/N": "next, previous", "esc": "clear",
    ])
  }
}

/// A file in each of several languages, with a search and a selection that the page owns.
private struct FileViewer: View {
  @State private var name: String = "Rollout.swift"
  @State private var query: String = "healthy"
  @State private var selection: ClosedRange<Int>? = 8...9

  var body: some View {
    Tabs(selection: $name) {
      for (name, text) in Listings.files {
        Tab(name, value: name) {
          CodeView(text, language: CodeLanguage(fileName: name))
            .selection($selection)
            .search($query)
            .accessibilityLabel(name)
        }
      }
    }
    .frame(height: 18)
  }
}

private struct BuildFailure: View {
  var body: some View {
    CodeView(Listings.excerpt, language: .rust)
      .firstLineNumber(118)
      .markedLines(119...119)
      .markedLines(121...121, tone: .error)
      .interactive(false)
  }
}

private enum Listings {
  static let files: KeyValuePairs<String, String> = [
    "Rollout.swift": #"""
    /// Rolls a release out, one region at a time.
    struct Rollout: Sendable {
      let regions: [Region]
      var canary = 0.05

      func start(_ build: Build) async throws {
        for region in healthyRegions {
          try await region.push(build, at: canary)
          try await wait(for: .seconds(90))
          // Stop at the first sign of trouble.
          guard region.isHealthy else {
            throw Failure("\(region) is unhealthy")
          }
          try await region.push(build, at: 1)
        }
      }

      func rollBack(to build: Build) async throws {
        for region in regions.reversed() {
          try await region.push(build, at: 1)
        }
      }
    }
    """#,
    "probe.py": #"""
    import time
    from urllib.request import urlopen

    def is_healthy(region: str, tries: int = 3) -> bool:
        """Asks a region for its status, and waits
        a little longer after each failure."""
        for attempt in range(tries):
            try:
                with urlopen(f"https://{region}.acme.example") as reply:
                    return reply.status == 200
            except OSError:
                time.sleep(0.5 * 2 ** attempt)
        return False  # Unhealthy until shown otherwise.
    """#,
    "deploy.yaml": """
    # One entry for each region, in rollout order.
    service: api-gateway
    regions:
      - name: fra
        replicas: 6
        canary: true
      - name: sfo
        replicas: 4
    probe:
      path: "/healthy"
      timeout: 2.5
    """,
  ]

  static let excerpt: String = """
    fn total(order: &Order) -> u64 {
        let currency = order.currency();
        let cents = order.subtotal();
        cents * 1.19
    }
    """

  static let query: String = """
    -- The ten customers who owe the most, by the end of last month.
    SELECT customer, sum(amount) AS owed, count(*) AS invoices
    FROM invoices
    WHERE status = 'late' AND due < date_trunc('month', now())
    GROUP BY customer ORDER BY owed DESC LIMIT 10;
    """

  static let script: String = """
    # Publish the build, then watch the canary.
    deploy push "$BUILD" --region fra --share 0.05 --wait 90s --on-failure roll-back
    deploy watch --region fra
    """
}
