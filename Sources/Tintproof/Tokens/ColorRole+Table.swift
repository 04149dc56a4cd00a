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

    // Content roles, from here on, are computed only when they are first read.
    case primaryTint, accentTint, successTint, warningTint, errorTint, infoTint
    case diffAdded, diffRemoved, diffAddedStrong, diffRemovedStrong
    case syntaxKeyword, syntaxString, syntaxNumber, syntaxComment
    case syntaxFunction, syntaxType, syntaxProperty, syntaxOperator
    case chart1, chart2, chart3, chart4, chart5, chart6, chart7, chart8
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
        "The background of selected rows and text.")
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
        "The background of all that is behind a dialog.")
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
    case .primaryTint: .tint(of: .primary)
    case .accentTint: .tint(of: .accent)
    case .successTint: .tint(of: .success)
    case .warningTint: .tint(of: .warning)
    case .errorTint: .tint(of: .error)
    case .infoTint: .tint(of: .info)
    case .diffAdded:
      RoleDefinition(
        "diffAdded", .diff, .ground, .content(.success),
        "The background of an added line.")
    case .diffRemoved:
      RoleDefinition(
        "diffRemoved", .diff, .ground, .content(.error),
        "The background of a removed line.")
    case .diffAddedStrong:
      RoleDefinition(
        "diffAddedStrong", .diff, .ground, .content(.diffAdded),
        "The background of the changed words in an added line.")
    case .diffRemovedStrong:
      RoleDefinition(
        "diffRemovedStrong", .diff, .ground, .content(.diffRemoved),
        "The background of the changed words in a removed line.")
    case .syntaxKeyword: .syntax("syntaxKeyword", "Keywords in code.")
    case .syntaxString: .syntax("syntaxString", "Strings and characters in code.")
    case .syntaxNumber: .syntax("syntaxNumber", "Numbers and constants in code.")
    case .syntaxComment: .syntax("syntaxComment", "Comments in code.")
    case .syntaxFunction: .syntax("syntaxFunction", "The names of functions in code.")
    case .syntaxType: .syntax("syntaxType", "The names of types in code.")
    case .syntaxProperty: .syntax("syntaxProperty", "Properties, keys and attributes in code.")
    case .syntaxOperator: .syntax("syntaxOperator", "Operators and punctuation in code.")
    case .chart1: .chart("chart1", "The first series of a chart.")
    case .chart2: .chart("chart2", "The second series of a chart.")
    case .chart3: .chart("chart3", "The third series of a chart.")
    case .chart4: .chart("chart4", "The fourth series of a chart.")
    case .chart5: .chart("chart5", "The fifth series of a chart.")
    case .chart6: .chart("chart6", "The sixth series of a chart.")
    case .chart7: .chart("chart7", "The seventh series of a chart.")
    case .chart8: .chart("chart8", "The eighth series of a chart.")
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

  /// A quiet background in the hue of ``primary``.
  @inlinable public static var primaryTint: ColorRole { ColorRole(.primaryTint) }
  /// A quiet background in the hue of ``accent``.
  @inlinable public static var accentTint: ColorRole { ColorRole(.accentTint) }
  /// A quiet background in the hue of ``success``.
  @inlinable public static var successTint: ColorRole { ColorRole(.successTint) }
  /// A quiet background in the hue of ``warning``.
  @inlinable public static var warningTint: ColorRole { ColorRole(.warningTint) }
  /// A quiet background in the hue of ``error``.
  @inlinable public static var errorTint: ColorRole { ColorRole(.errorTint) }
  /// A quiet background in the hue of ``info``.
  @inlinable public static var infoTint: ColorRole { ColorRole(.infoTint) }

  /// The background of an added line.
  @inlinable public static var diffAdded: ColorRole { ColorRole(.diffAdded) }
  /// The background of a removed line.
  @inlinable public static var diffRemoved: ColorRole { ColorRole(.diffRemoved) }
  /// The background of the changed words in an added line.
  @inlinable public static var diffAddedStrong: ColorRole { ColorRole(.diffAddedStrong) }
  /// The background of the changed words in a removed line.
  @inlinable public static var diffRemovedStrong: ColorRole { ColorRole(.diffRemovedStrong) }

  /// Keywords in code.
  @inlinable public static var syntaxKeyword: ColorRole { ColorRole(.syntaxKeyword) }
  /// Strings and characters in code.
  @inlinable public static var syntaxString: ColorRole { ColorRole(.syntaxString) }
  /// Numbers and constants in code.
  @inlinable public static var syntaxNumber: ColorRole { ColorRole(.syntaxNumber) }
  /// Comments in code.
  @inlinable public static var syntaxComment: ColorRole { ColorRole(.syntaxComment) }
  /// The names of functions in code.
  @inlinable public static var syntaxFunction: ColorRole { ColorRole(.syntaxFunction) }
  /// The names of types in code.
  @inlinable public static var syntaxType: ColorRole { ColorRole(.syntaxType) }
  /// Properties, keys and attributes in code.
  @inlinable public static var syntaxProperty: ColorRole { ColorRole(.syntaxProperty) }
  /// Operators and punctuation in code.
  @inlinable public static var syntaxOperator: ColorRole { ColorRole(.syntaxOperator) }

  /// The first series of a chart.
  @inlinable public static var chart1: ColorRole { ColorRole(.chart1) }
  /// The second series of a chart.
  @inlinable public static var chart2: ColorRole { ColorRole(.chart2) }
  /// The third series of a chart.
  @inlinable public static var chart3: ColorRole { ColorRole(.chart3) }
  /// The fourth series of a chart.
  @inlinable public static var chart4: ColorRole { ColorRole(.chart4) }
  /// The fifth series of a chart.
  @inlinable public static var chart5: ColorRole { ColorRole(.chart5) }
  /// The sixth series of a chart.
  @inlinable public static var chart6: ColorRole { ColorRole(.chart6) }
  /// The seventh series of a chart.
  @inlinable public static var chart7: ColorRole { ColorRole(.chart7) }
  /// The eighth series of a chart.
  @inlinable public static var chart8: ColorRole { ColorRole(.chart8) }
}

extension ColorRole {
  /// Related roles, which the editor and the catalog list together. Use it to put headings in your
  /// own list of a theme's colours.
  ///
  /// ```swift
  /// print(ColorRole.syntaxKeyword.group.title)  // Syntax
  /// ```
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
    /// A quiet background for each tone.
    public static let tints: Group = Group(title: "Tints")
    /// The backgrounds of a diff.
    public static let diff: Group = Group(title: "Diff")
    /// The colours of highlighted code.
    public static let syntax: Group = Group(title: "Syntax")
    /// The series of a chart.
    public static let charts: Group = Group(title: "Charts")

    /// Every group, in the editor's order. Later versions may add groups.
    public static let all: [Group] = [
      tones, surfaces, text, lines, selection, labels, toneText, depth, tints, diff, syntax, charts,
    ]
  }
}
