// Placeholders that let Finding compile. Delete this file when the real types arrive.

public enum Appearance: String, CaseIterable, Sendable { case light, dark }

public struct ColorRole: Hashable, Sendable { public var name: String }
