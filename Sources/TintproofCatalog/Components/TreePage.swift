import TintproofUI

private struct CloudResource: Identifiable {
  let id: String
  var parts: [CloudResource]?

  static let all: [CloudResource] = [
    CloudResource(
      id: "Production",
      parts: [
        CloudResource(
          id: "Services", parts: [CloudResource(id: "checkout"), CloudResource(id: "search")]),
        CloudResource(
          id: "Databases", parts: [CloudResource(id: "orders"), CloudResource(id: "sessions")]),
        CloudResource(id: "Load balancer"),
      ]),
    CloudResource(id: "Staging", parts: [CloudResource(id: "preview-412")]),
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
          let roots =
            [Node(id: "Staging", parts: [])]
          Tree(roots, children: \.parts,
            selection: $id) {
            Text($0.id)
          }
          """#
      ) {
        Live(String?.some("checkout")) { selection in
          Live(Set(["Production", "Services"])) { open in
            Tree(CloudResource.all, children: \.parts, selection: selection, expanded: open) {
              Text($0.id)
            }
            .frame(height: 7)
          }
        }
      },
      Example("Focused, with any view in a row") {
        Tree(
          CloudResource.all, children: \.parts, selection: .constant("orders"),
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
