/// A property wrapper whose value depends on where its view is placed, such as ``State``.
@MainActor
protocol DynamicProperty {
  mutating func connect(in scope: _Scope)
}

/// A reference from a property wrapper to the object that holds its value (the target).
///
/// The engine copies a view for each place that shows it, and connects each copy to its own target.
/// The original view is never connected, so it uses the target of its most recent copy. That lets
/// an app read its `@State` after `run()` returns.
@MainActor
struct Connection<Target: AnyObject> {
  private final class Shared {
    var latest: Target?
  }

  private let shared: Shared = Shared()
  private var own: Target?

  mutating func connect(to target: Target) {
    own = target
    shared.latest = target
  }

  /// The target. A view that was never shown gets one from `make`, and keeps it.
  func target(orMake make: () -> Target) -> Target {
    if let target = own ?? shared.latest { return target }
    let target = make()
    shared.latest = target
    return target
  }
}

extension View {
  func connected(in scope: _Scope) -> Self { scope.connecting(self) }
}

extension _Scope {
  /// A copy of a view or modifier whose dynamic properties belong to this placement. A class has no
  /// copies, so it is connected in place.
  ///
  /// This is the engine's only write through a pointer. Swift has no safe way to set a property
  /// that was found by reflection.
  func connecting<Owner>(_ owner: Owner) -> Owner {
    let layout = PropertyLayout.of(Owner.self)
    guard !layout.fields.isEmpty else { return owner }
    var copy = owner
    if layout.isClass {
      layout.connect(at: Unmanaged.passUnretained(copy as AnyObject).toOpaque(), in: self)
    } else {
      withUnsafeMutablePointer(to: &copy) { layout.connect(at: $0, in: self) }
    }
    return copy
  }
}

/// Where one type of view stores its dynamic properties.
@MainActor
private struct PropertyLayout {
  typealias Field = (offset: Int, type: any DynamicProperty.Type)

  let fields: [Field]
  let isClass: Bool

  /// Reflection takes microseconds, so it runs once for each type.
  private static var cache: [ObjectIdentifier: PropertyLayout] = [:]

  static func of(_ type: Any.Type) -> PropertyLayout {
    if let layout = cache[ObjectIdentifier(type)] { return layout }
    let layout = PropertyLayout(reflecting: type)
    cache[ObjectIdentifier(type)] = layout
    return layout
  }

  private init(reflecting type: Any.Type) {
    isClass = type is AnyClass
    fields = Self.fields(of: type)
  }

  private static func fields(of type: Any.Type) -> [Field] {
    (0..<fieldCount(of: type)).flatMap { index -> [Field] in
      var details = FieldDetails()
      defer { details.freeName?(details.name) }
      let stored = fieldType(of: type, index: index, details: &details)
      let offset = fieldOffset(of: type, index: index)
      if let wrapper = stored as? any DynamicProperty.Type { return [(offset, wrapper)] }
      // An app's own property wrapper may contain ours. The compiler starts its name with `_`.
      guard details.name?.pointee == CChar(UInt8(ascii: "_")), !(stored is AnyClass),
        !(stored is any View.Type)
      else { return [] }
      return fields(of: stored).map { (offset + $0.offset, $0.type) }
    }
  }

  func connect(at base: UnsafeMutableRawPointer, in scope: _Scope) {
    for (index, field) in fields.enumerated() {
      field.type.connect(
        at: base + field.offset, in: scope.child(ReservedPosition.firstProperty + index))
    }
  }
}

extension DynamicProperty {
  fileprivate static func connect(at address: UnsafeMutableRawPointer, in scope: _Scope) {
    address.assumingMemoryBound(to: Self.self).pointee.connect(in: scope)
  }
}

// MARK: The runtime's reflection

// `Mirror` gives a property's value but not its offset. These entry points of the Swift runtime
// give both, and are part of its stable ABI. `PropertyLayoutTests` checks them on each toolchain.

private struct FieldDetails {
  var name: UnsafePointer<CChar>?
  var freeName: (@convention(c) (UnsafePointer<CChar>?) -> Void)?
  var isStrong: Bool = false
  var isVariable: Bool = false
}

@_silgen_name("swift_reflectionMirror_recursiveCount")
private func fieldCount(of type: Any.Type) -> Int

@_silgen_name("swift_reflectionMirror_recursiveChildOffset")
private func fieldOffset(of type: Any.Type, index: Int) -> Int

@_silgen_name("swift_reflectionMirror_recursiveChildMetadata")
private func fieldType(of type: Any.Type, index: Int, details: UnsafeMutablePointer<FieldDetails>)
  -> Any.Type
