/// Collects a table's columns or a set of tabs from a block, which may use `if` and `for`.
@resultBuilder
@_documentation(visibility: internal)
public enum ElementBuilder<Element> {
  public static func buildExpression(_ element: Element) -> [Element] { [element] }
  public static func buildBlock(_ parts: [Element]...) -> [Element] { buildArray(parts) }
  public static func buildArray(_ parts: [[Element]]) -> [Element] { Array(parts.joined()) }
  public static func buildOptional(_ part: [Element]?) -> [Element] { part ?? [] }
  public static func buildEither(first part: [Element]) -> [Element] { part }
  public static func buildEither(second part: [Element]) -> [Element] { part }
}
