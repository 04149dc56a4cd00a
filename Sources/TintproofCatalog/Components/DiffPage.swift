import TintproofUI

extension CatalogPage {
  static let diff: CatalogPage = CatalogPage(
    "components/diff", title: "Diff", summary: "What changed, down to the word."
  ) {
    Example("Side by side, where there is room") { DiffView(.rollout).sideBySide() }
    Grid(minimumColumnWidth: 44, spacing: .lg) {
      Example(
        "From two texts",
        code: #"""
          let patch = Patch(
            old: "port = 80\n",
            new: "port = 443\n",
            path: "server.toml")
          DiffView(patch)
          """#
      ) { DiffView(.port) }
      Example("Renames, modes and binary files") { DiffView(.housekeeping) }
      Example("Scrolling both ways") {
        DiffView(.rollout).wrapsLines(false).frame(height: 8)
      }
      VStack(spacing: .md) {
        Example("Empty") { DiffView(Patch(files: [])) }
        Example.keys([
          "n/N": "next or previous hunk", "]/[": "next or previous file", "↑/↓ ←/→": "scroll",
        ])
      }
    }
  }
}

extension Patch {
  fileprivate static let port: Patch = Patch(
    old: "port = 80\n", new: "port = 443\n", path: "server.toml")

  fileprivate static let rollout: Patch = sample(
    #"""
    --- a/Sources/Deploy/Rollout.swift
    +++ b/Sources/Deploy/Rollout.swift
    @@ -40,4 +40,5 @@ struct Rollout {
       func start() async throws {
    -    let limit = 30 // seconds
    -    try push(to: Region.all)
    +    let limit = 120 // seconds
    +    try push(to: region, canary: 5)
    +    log.info("canary is live")
         try await waitForHealth(limit)
    @@ -83,3 +84,3 @@ struct Rollout {
       func rollBack() async {
    -    await alert("rolled back")
    +    await alert("\(region) rolled back")
       }
    --- a/deploy/api.yaml
    +++ b/deploy/api.yaml
    @@ -1,3 +1,4 @@
     service: api
    -replicas: 3
    +replicas: 12
     health: /ping
    +canary: true
    """#)

  fileprivate static let housekeeping: Patch = sample(
    #"""
    diff --git a/ship.sh b/bin/ship.sh
    rename from ship.sh
    rename to bin/ship.sh
    diff --git a/bin/seed b/bin/seed
    old mode 100644
    new mode 100755
    diff --git a/web/logo.png b/web/logo.png
    Binary files a/web/logo.png and b/web/logo.png differ
    diff --git a/.nvmrc b/.nvmrc
    new file mode 100644
    --- /dev/null
    +++ b/.nvmrc
    @@ -0,0 +1 @@
    +22.11.0
    \ No newline at end of file
    """#)

  /// A mistake in a sample shows as an empty diff in the page's snapshot.
  private static func sample(_ text: String) -> Patch { (try? Patch(text)) ?? Patch(files: []) }
}
