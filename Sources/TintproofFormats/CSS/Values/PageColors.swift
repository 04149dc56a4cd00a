import Tintproof

/// The colours that a page has in one mode.
struct PageColors {
  let cascade: Cascade
  private(set) var tokens: [ColorToken] = []
  /// The properties that hold something else.
  private(set) var others: [String] = []
  /// Properties such as `--color-ring: var(--ring)` where there is no `--ring`. shadcn's template
  /// has such an alias for Tailwind for every colour, whether or not a theme sets it.
  private(set) var emptyAliases: [String] = []
  /// Properties such as `--primary-rgb` whose colour is not that of `--primary`.
  private(set) var strayTwins: [String] = []

  init(_ sheet: Stylesheet, page: PageState) {
    cascade = Cascade(sheet, page: page)
    var resolver = VariableResolver(cascade)
    let appearance = cascade.fixedAppearance ?? page.appearance
    for name in cascade.names where name != "color-scheme" {
      guard let declaration = cascade.winner(name)?.candidate.declaration else { continue }
      let evaluator = ColorEvaluator(
        declaration: declaration, appearance: appearance, wrapper: sheet.wrappers[name])
      do {
        add(try resolver.value(of: name), with: evaluator)
      } catch {
        switch error {
        case .invalid where isEmptyAlias(declaration):
          emptyAliases.append(name)
        case .invalid(let error) where evaluator.mayBeColor,
          .limit(let error) where evaluator.mayBeColor:
          tokens.append(ColorToken(path: [name], color: .failure(error)))
        default:
          others.append(name)
        }
      }
    }
    removeTwins()
  }

  /// The colours that could be worked out, by name.
  var colors: [String: CSSColor] {
    Dictionary(tokens.compactMap { token in (try? token.color.get()).map { (token.path[0], $0) } })
    {
      $1
    }
  }

  private mutating func add(_ value: String, with evaluator: ColorEvaluator) {
    let name = evaluator.declaration.name
    do {
      guard let color = try evaluator.color(in: value) else { return others.append(name) }
      tokens.append(ColorToken(path: [name], color: .success(color)))
    } catch {
      tokens.append(ColorToken(path: [name], color: .failure(error)))
    }
  }

  private func isEmptyAlias(_ declaration: CSSDeclaration) -> Bool {
    guard declaration.name.hasPrefix("--color-") else { return false }
    let target = "--" + declaration.name.dropFirst("--color-".count)
    return cascade.winner(target) == nil
      && ["var(\(target))", "hsl(var(\(target)))"].contains(declaration.text)
  }

  /// Bootstrap repeats `--bs-primary` as `--bs-primary-rgb`. Only the first is a token.
  private mutating func removeTwins() {
    let colors = colors
    var stray: [String] = []
    tokens.removeAll { token in
      let name = token.path[0]
      guard name.hasSuffix("-rgb"), let plain = colors[String(name.dropLast(4))] else {
        return false
      }
      if colors[name]?.opaque != plain.opaque { stray.append(name) }
      return true
    }
    strayTwins = stray
  }
}
