import TestSupport
import Tintproof
import TintproofViews

/// Builds seeded trees of containers, groups and leaves.
@MainActor
struct RandomTree {
  private var random: SeededGenerator
  /// Applied to every view of the tree. It must not use the tree's generator.
  private let modify: (AnyView) -> AnyView

  init(seed: UInt64, modify: @escaping (AnyView) -> AnyView = { $0 }) {
    random = SeededGenerator(seed: seed)
    self.modify = modify
  }

  mutating func view(depth: Int) -> AnyView {
    modify(depth == 0 || pick(5) == 0 ? leaf() : container(depth: depth))
  }

  private mutating func pick(_ count: Int) -> Int { Int.random(in: 0..<count, using: &random) }

  private mutating func leaf() -> AnyView {
    switch pick(8) {
    case 0: AnyView(Spacer())
    case 1: AnyView(Divider())
    case 2: AnyView(EmptyView())
    case 3: AnyView(Block("#").frame(width: .flexible(weight: 1 + pick(3)), height: 1))
    case 4: AnyView(Stop(name: "stop"))
    case 5: AnyView(Text("some words that wrap").multilineTextAlignment(.trailing))
    default: AnyView(Text(String(repeating: "x", count: 1 + pick(6))))
    }
  }

  private mutating func container(depth: Int) -> AnyView {
    let children = (0..<pick(4)).map { _ in view(depth: depth - 1) }
    let content = modify(AnyView(ForEach(children.indices) { children[$0] }))
    let spacing: Space = [.none, .sm, .md][pick(3)]
    return switch pick(12) {
    case 0, 1: AnyView(HStack(alignment: .center, spacing: spacing) { content })
    case 2, 3: AnyView(VStack(alignment: .trailing, spacing: spacing) { content })
    case 4: AnyView(Flow(spacing: spacing) { content })
    case 5: AnyView(Grid(columns: [nil, .fill], spacing: spacing) { content })
    case 6: AnyView(ZStack { content })
    case 7: AnyView(ViewThatFits { content })
    case 8: AnyView(content.padding(.leading))
    case 9: AnyView(content.border())
    case 10: AnyView(Pair(first: content, second: leaf()))
    default: AnyView(Group { content })
    }
  }

  private struct Pair: View {
    let first: AnyView
    let second: AnyView

    var body: some View {
      first
      second
    }
  }
}
