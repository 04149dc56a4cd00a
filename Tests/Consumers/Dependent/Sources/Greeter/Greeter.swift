import TintproofUI

@main
struct Greeter: App {
  var body: some View { Greeting() }
}

package struct Greeting: View {
  @State private var name: String = ""

  package init() {}

  package var body: some View {
    VStack {
      TextField("Name", text: $name)
      Text("Hello, \(name)")
    }
  }
}
