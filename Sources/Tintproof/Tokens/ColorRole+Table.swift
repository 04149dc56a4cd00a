// The built-in colour roles. Loading, the schema, validation, repair, the 256-colour choice, brand
// themes, the editor, the catalog and the exports all work from this file.

extension ColorRole {
  /// The built-in roles, in the order of a saved file. The surfaces come first, a source comes
  /// before its companions, and a tone lists its roles in the order of ``Part``.
  @usableFromInline enum Key: UInt8, CaseIterable, Sendable {
    case background, surface, surfaceRaised
    case text, textMuted, textDisabled, link
    case border, borderStrong, focus
    case selection, onSelection
    case shadow, scrim
    case primary, onPrimary, primaryText
    case accent, onAccent, accentText
    case success, onSuccess, successText
    case warning, onWarning, warningText
    case error, onError, errorText
    case info, onInfo, infoText
  }
}

extension ColorRole.Key {
  /// The role's name, group, use (which sets its ratio), source and description.
  var definition: RoleDefinition {
    switch self {
    case .background:
      RoleDefinition(
        "background", .surfaces, .surface, .theme,
        "The page.")
    case .surface:
      RoleDefinition(
        "surface", .surfaces, .surface, .theme,
        "Headers, sidebars, footers and filled cards.")
    case .surfaceRaised:
      RoleDefinition(
        "surfaceRaised", .surfaces, .surface, .theme,
        "Dialogs, menus, secondary buttons and filled fields.")
    case .text:
      RoleDefinition(
        "text", .text, .text, .neutral(light: (0.24, 0.02), dark: (0.94, 0.008)),
        "Body text.")
    case .textMuted:
      RoleDefinition(
        "textMuted", .text, .text, .neutral(light: (0.47, 0.022), dark: (0.75, 0.018)),
        "Secondary text.")
    case .textDisabled:
      RoleDefinition(
        "textDisabled", .text, .exempt, .neutral(light: (0.67, 0.015), dark: (0.53, 0.016)),
        "Inactive controls, and all that is behind a dialog.")
    case .link:
      RoleDefinition(
        "link", .text, .text, .nearestPassing(.primary),
        "Links.")
    case .border:
      RoleDefinition(
        "border", .lines, .exempt, .neutral(light: (0.845, 0.016), dark: (0.39, 0.018)),
        "Decorative lines.")
    case .borderStrong:
      RoleDefinition(
        "borderStrong", .lines, .line, .neutral(light: (0.6, 0.022), dark: (0.6, 0.022)),
        "The outlines of controls.")
    case .focus:
      RoleDefinition(
        "focus", .lines, .line, .nearestPassing(.primary),
        "The focus ring.")
    case .selection:
      RoleDefinition(
        "selection", .selection, .fill, .tint(.primary),
        "The ground of selected rows and text.")
    case .onSelection:
      RoleDefinition(
        "onSelection", .selection, .label, .label(.selection),
        "All that is drawn on a selection.")
    case .shadow:
      RoleDefinition(
        "shadow", .depth, .exempt, .neutral(light: (0.8, 0.016), dark: (0.11, 0.008)),
        "Shadows under cards and overlays.")
    case .scrim:
      RoleDefinition(
        "scrim", .depth, .backdrop, .neutral(light: (0.875, 0.012), dark: (0.155, 0.008)),
        "The ground of all that is behind a dialog.")
    case .primary: .fill(named: "primary")
    case .onPrimary: .label(on: .primary)
    case .primaryText: .text(of: .primary)
    case .accent: .fill(named: "accent")
    case .onAccent: .label(on: .accent)
    case .accentText: .text(of: .accent)
    case .success: .fill(named: "success")
    case .onSuccess: .label(on: .success)
    case .successText: .text(of: .success)
    case .warning: .fill(named: "warning")
    case .onWarning: .label(on: .warning)
    case .warningText: .text(of: .warning)
    case .error: .fill(named: "error")
    case .onError: .label(on: .error)
    case .errorText: .text(of: .error)
    case .info: .fill(named: "info")
    case .onInfo: .label(on: .info)
    case .infoText: .text(of: .info)
    }
  }
}

// These are computed and inlinable so that, in another module too, a lookup is a single load.
extension ColorRole {
  /// The page.
  @inlinable public static var background: ColorRole { ColorRole(.background) }
  /// Headers, sidebars, footers and filled cards.
  @inlinable public static var surface: ColorRole { ColorRole(.surface) }
  /// Dialogs, menus, secondary buttons and filled fields.
  @inlinable public static var surfaceRaised: ColorRole { ColorRole(.surfaceRaised) }
  /// Body text.
  @inlinable public static var text: ColorRole { ColorRole(.text) }
  /// Secondary text.
  @inlinable public static var textMuted: ColorRole { ColorRole(.textMuted) }
  /// Inactive controls, and all that is behind a dialog.
  @inlinable public static var textDisabled: ColorRole { ColorRole(.textDisabled) }
  /// Links.
  @inlinable public static var link: ColorRole { ColorRole(.link) }
  /// Decorative lines.
  @inlinable public static var border: ColorRole { ColorRole(.border) }
  /// The outlines of controls.
  @inlinable public static var borderStrong: ColorRole { ColorRole(.borderStrong) }
  /// The focus ring.
  @inlinable public static var focus: ColorRole { ColorRole(.focus) }
  /// The background of selected rows and text.
  @inlinable public static var selection: ColorRole { ColorRole(.selection) }
  /// All that is drawn on a selection.
  @inlinable public static var onSelection: ColorRole { ColorRole(.onSelection) }
  /// Shadows under cards and overlays.
  @inlinable public static var shadow: ColorRole { ColorRole(.shadow) }
  /// The background of all that is behind a dialog.
  @inlinable public static var scrim: ColorRole { ColorRole(.scrim) }

  /// The fill of ``Tone/primary``.
  @inlinable public static var primary: ColorRole { ColorRole(.primary) }
  /// Text on ``primary``.
  @inlinable public static var onPrimary: ColorRole { ColorRole(.onPrimary) }
  /// ``primary`` as text or marks on a surface.
  @inlinable public static var primaryText: ColorRole { ColorRole(.primaryText) }

  /// The fill of ``Tone/accent``.
  @inlinable public static var accent: ColorRole { ColorRole(.accent) }
  /// Text on ``accent``.
  @inlinable public static var onAccent: ColorRole { ColorRole(.onAccent) }
  /// ``accent`` as text or marks on a surface.
  @inlinable public static var accentText: ColorRole { ColorRole(.accentText) }

  /// The fill of ``Tone/success``.
  @inlinable public static var success: ColorRole { ColorRole(.success) }
  /// Text on ``success``.
  @inlinable public static var onSuccess: ColorRole { ColorRole(.onSuccess) }
  /// ``success`` as text or marks on a surface.
  @inlinable public static var successText: ColorRole { ColorRole(.successText) }

  /// The fill of ``Tone/warning``.
  @inlinable public static var warning: ColorRole { ColorRole(.warning) }
  /// Text on ``warning``.
  @inlinable public static var onWarning: ColorRole { ColorRole(.onWarning) }
  /// ``warning`` as text or marks on a surface.
  @inlinable public static var warningText: ColorRole { ColorRole(.warningText) }

  /// The fill of ``Tone/error``.
  @inlinable public static var error: ColorRole { ColorRole(.error) }
  /// Text on ``error``.
  @inlinable public static var onError: ColorRole { ColorRole(.onError) }
  /// ``error`` as text or marks on a surface.
  @inlinable public static var errorText: ColorRole { ColorRole(.errorText) }

  /// The fill of ``Tone/info``.
  @inlinable public static var info: ColorRole { ColorRole(.info) }
  /// Text on ``info``.
  @inlinable public static var onInfo: ColorRole { ColorRole(.onInfo) }
  /// ``info`` as text or marks on a surface.
  @inlinable public static var infoText: ColorRole { ColorRole(.infoText) }
}

extension ColorRole {
  /// Related roles, which the editor and the catalog list together.
  public struct Group: Sendable, Hashable {
    /// The heading of the list.
    public let title: String

    /// The fill of each tone.
    public static let tones: Group = Group(title: "Tones")
    /// The three surfaces.
    public static let surfaces: Group = Group(title: "Surfaces")
    /// Text that has no tone.
    public static let text: Group = Group(title: "Text")
    /// Borders and the focus ring.
    public static let lines: Group = Group(title: "Lines")
    /// The selection and its label.
    public static let selection: Group = Group(title: "Selection")
    /// The label on each tone's fill.
    public static let labels: Group = Group(title: "Labels on fills")
    /// Each tone as text.
    public static let toneText: Group = Group(title: "Tones as text")
    /// Shadows, and the background behind a dialog.
    public static let depth: Group = Group(title: "Depth")

    /// Every group, in the editor's order. Later versions may add groups.
    public static let all: [Group] = [
      tones, surfaces, text, lines, selection, labels, toneText, depth,
    ]
  }
}
