import TintproofUI

private struct Resource: Identifiable {
  let id: String
  var parts: [Resource]?

  static let all: [Resource] = [
    Resource(
      id: "Production",
      parts: [
        Resource(id: "Services", parts: [Resource(id: "checkout"), Resource(id: "search")]),
        Resource(id: "Databases", parts: [Resource(id: "orders"), Resource(id: "sessions")]),
        Resource(id: "Load balancer"),
      ]),
    Resource(id: "Staging", parts: [Resource(id: "preview-412")]),
  ]
}

extension CatalogPage {
  static let tree: CatalogPage = CatalogPage(
    "components/tree", title: "Tree", summary: "Nested rows that open and close.",
    examples: [
      Example(
        "Resources",
        code: #"""
          struct Node: Identifiable {
            let id: String
            var parts: [Node]?
          }
          @State var id: String?
          let roots = [Node(id: "Staging", parts: [])]
          Tree(roots, children: \.parts, selection: $id) {
            Text($0.id)
          }
          """#
      ) {
        Live(String?.some("checkout")) { selection in
          Live(Set(["Production", "Services"])) { open in
            Tree(Resource.all, children: \.parts, selection: selection, expanded: open) {
              Text($0.id)
            }
            .frame(height: 7)
          }
        }
      },
      Example("Focused, with any view in a row") {
        Tree(
          Resource.all, children: \.parts, selection: .constant("orders"),
          expanded: .constant(["Production", "Databases"])
        ) { resource in
          HStack {
            Text(resource.id)
            Spacer()
            if let parts = resource.parts {
              Text("\(parts.count)").foreground(.muted)
            } else {
              Badge("Live", tone: .success, style: .subtle)
            }
          }
        }
        .focusPreview().frame(height: 7)
      },
      .keys([
        "↑/↓": "move", "→": "open, then step in", "←": "close, then step out",
        "enter": "open or close",
      ]),
    ])
}
