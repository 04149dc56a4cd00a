// These are computed so that another module sees each index, and a lookup is a plain load.
extension ColorRole {
  /// The page.
  @inlinable public static var background: ColorRole { ColorRole(index: 0) }
  /// Headers, sidebars, footers and filled cards.
  @inlinable public static var surface: ColorRole { ColorRole(index: 1) }
  /// Dialogs, menus, secondary buttons and filled fields.
  @inlinable public static var surfaceRaised: ColorRole { ColorRole(index: 2) }
  /// Body text.
  @inlinable public static var text: ColorRole { ColorRole(index: 3) }
  /// Secondary text.
  @inlinable public static var textMuted: ColorRole { ColorRole(index: 4) }
  /// Inactive controls, and all that is behind a dialog.
  @inlinable public static var textDisabled: ColorRole { ColorRole(index: 5) }
  /// Links.
  @inlinable public static var link: ColorRole { ColorRole(index: 6) }
  /// Decorative lines.
  @inlinable public static var border: ColorRole { ColorRole(index: 7) }
  /// The outlines of controls.
  @inlinable public static var borderStrong: ColorRole { ColorRole(index: 8) }
  /// The focus ring.
  @inlinable public static var focus: ColorRole { ColorRole(index: 9) }
  /// The ground of selected rows and text.
  @inlinable public static var selection: ColorRole { ColorRole(index: 10) }
  /// All that is drawn on a selection.
  @inlinable public static var onSelection: ColorRole { ColorRole(index: 11) }
  /// Shadows under cards and overlays.
  @inlinable public static var shadow: ColorRole { ColorRole(index: 12) }
  /// The ground of all that is behind a dialog.
  @inlinable public static var scrim: ColorRole { ColorRole(index: 13) }

  /// The fill of ``Tone/primary``.
  @inlinable public static var primary: ColorRole { ColorRole(index: 14) }
  /// Words on ``primary``.
  @inlinable public static var onPrimary: ColorRole { ColorRole(index: 15) }
  /// ``primary`` as words or marks on a surface.
  @inlinable public static var primaryText: ColorRole { ColorRole(index: 16) }

  /// The fill of ``Tone/accent``.
  @inlinable public static var accent: ColorRole { ColorRole(index: 17) }
  /// Words on ``accent``.
  @inlinable public static var onAccent: ColorRole { ColorRole(index: 18) }
  /// ``accent`` as words or marks on a surface.
  @inlinable public static var accentText: ColorRole { ColorRole(index: 19) }

  /// The fill of ``Tone/success``.
  @inlinable public static var success: ColorRole { ColorRole(index: 20) }
  /// Words on ``success``.
  @inlinable public static var onSuccess: ColorRole { ColorRole(index: 21) }
  /// ``success`` as words or marks on a surface.
  @inlinable public static var successText: ColorRole { ColorRole(index: 22) }

  /// The fill of ``Tone/warning``.
  @inlinable public static var warning: ColorRole { ColorRole(index: 23) }
  /// Words on ``warning``.
  @inlinable public static var onWarning: ColorRole { ColorRole(index: 24) }
  /// ``warning`` as words or marks on a surface.
  @inlinable public static var warningText: ColorRole { ColorRole(index: 25) }

  /// The fill of ``Tone/error``.
  @inlinable public static var error: ColorRole { ColorRole(index: 26) }
  /// Words on ``error``.
  @inlinable public static var onError: ColorRole { ColorRole(index: 27) }
  /// ``error`` as words or marks on a surface.
  @inlinable public static var errorText: ColorRole { ColorRole(index: 28) }

  /// The fill of ``Tone/info``.
  @inlinable public static var info: ColorRole { ColorRole(index: 29) }
  /// Words on ``info``.
  @inlinable public static var onInfo: ColorRole { ColorRole(index: 30) }
  /// ``info`` as words or marks on a surface.
  @inlinable public static var infoText: ColorRole { ColorRole(index: 31) }

  /// The name and purpose of each role that belongs to no tone, by index.
  static let neutrals: [(name: String, summary: String)] = [
    ("background", "The page."),
    ("surface", "Headers, sidebars, footers and filled cards."),
    ("surfaceRaised", "Dialogs, menus, secondary buttons and filled fields."),
    ("text", "Body text."),
    ("textMuted", "Secondary text."),
    ("textDisabled", "Inactive controls, and all that is behind a dialog."),
    ("link", "Links."),
    ("border", "Decorative lines."),
    ("borderStrong", "The outlines of controls."),
    ("focus", "The focus ring."),
    ("selection", "The ground of selected rows and text."),
    ("onSelection", "All that is drawn on a selection."),
    ("shadow", "Shadows under cards and overlays."),
    ("scrim", "The ground of all that is behind a dialog."),
  ]
}
