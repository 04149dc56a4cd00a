import TintproofUI

extension View {
  /// Puts a card beside the view in a wide window. A narrow one does without it.
  func aside(_ title: String, @ViewBuilder content: @escaping () -> some View) -> some View {
    WidthReader { width in
      HStack(spacing: .lg) {
        frame(width: .fill)
        if width >= 100 {
          Card(title) { VStack(spacing: .md, content: content).padding(.top) }.frame(width: 38)
            .fixedSize()
        }
      }
    }
    .frame(maxWidth: 120)
  }
}
