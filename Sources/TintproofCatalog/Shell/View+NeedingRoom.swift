import TintproofUI

extension View {
  /// Asks for a larger window in place of the view, while there is less room than `needed`.
  func needingRoom(_ needed: Size) -> some View {
    drawing { canvas, content, context in
      guard canvas.size.clamped(to: needed) != needed else { return content.draw(on: canvas) }
      context.subview(TooSmall(size: canvas.size, needed: needed), id: "plea")
        .draw(on: canvas, alignment: .center)
    }
  }
}

private struct TooSmall: View {
  let size: Size
  let needed: Size

  var body: some View {
    VStack(alignment: .center) {
      Text("A little more room, please").bold().multilineTextAlignment(.center)
      Text("\(size.width)×\(size.height) now, \(needed.width)×\(needed.height) needed")
        .foreground(.muted).multilineTextAlignment(.center)
      KeyHints().fixedSize()
    }
  }
}
