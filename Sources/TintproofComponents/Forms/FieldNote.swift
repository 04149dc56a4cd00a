import Tintproof
import TintproofViews

/// The line under a field: what is wrong, or else a word of help.
struct FieldNote: View {
  let help: String?
  let error: String?

  var body: some View {
    if let error {
      HStack {
        Icon.error
        Text(error)
      }
      .foreground(.tone(.error))
    } else if let help {
      Text(help).textStyle(.caption)
    }
  }
}
