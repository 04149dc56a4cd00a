extension ColorRole {
  /// The page.
  public static let background: ColorRole = ColorRole(index: 0)
  /// Headers, sidebars, footers and filled cards.
  public static let surface: ColorRole = ColorRole(index: 1)
  /// Dialogs, menus, secondary buttons and filled fields.
  public static let surfaceRaised: ColorRole = ColorRole(index: 2)
  /// Body text.
  public static let text: ColorRole = ColorRole(index: 3)
  /// Secondary text.
  public static let textMuted: ColorRole = ColorRole(index: 4)
  /// Inactive controls, and all that is behind a dialog.
  public static let textDisabled: ColorRole = ColorRole(index: 5)
  /// Links.
  public static let link: ColorRole = ColorRole(index: 6)
  /// Decorative lines.
  public static let border: ColorRole = ColorRole(index: 7)
  /// The outlines of controls.
  public static let borderStrong: ColorRole = ColorRole(index: 8)
  /// The focus ring.
  public static let focus: ColorRole = ColorRole(index: 9)
  /// The ground of selected rows and text.
  public static let selection: ColorRole = ColorRole(index: 10)
  /// All that is drawn on a selection.
  public static let onSelection: ColorRole = ColorRole(index: 11)
  /// Shadows under cards and overlays.
  public static let shadow: ColorRole = ColorRole(index: 12)
  /// The ground of all that is behind a dialog.
  public static let scrim: ColorRole = ColorRole(index: 13)

  /// The fill of ``Tone/primary``.
  public static let primary: ColorRole = ColorRole(index: 14)
  /// Words on ``primary``.
  public static let onPrimary: ColorRole = ColorRole(index: 15)
  /// ``primary`` as words or marks on a surface.
  public static let primaryText: ColorRole = ColorRole(index: 16)

  /// The fill of ``Tone/accent``.
  public static let accent: ColorRole = ColorRole(index: 17)
  /// Words on ``accent``.
  public static let onAccent: ColorRole = ColorRole(index: 18)
  /// ``accent`` as words or marks on a surface.
  public static let accentText: ColorRole = ColorRole(index: 19)

  /// The fill of ``Tone/success``.
  public static let success: ColorRole = ColorRole(index: 20)
  /// Words on ``success``.
  public static let onSuccess: ColorRole = ColorRole(index: 21)
  /// ``success`` as words or marks on a surface.
  public static let successText: ColorRole = ColorRole(index: 22)

  /// The fill of ``Tone/warning``.
  public static let warning: ColorRole = ColorRole(index: 23)
  /// Words on ``warning``.
  public static let onWarning: ColorRole = ColorRole(index: 24)
  /// ``warning`` as words or marks on a surface.
  public static let warningText: ColorRole = ColorRole(index: 25)

  /// The fill of ``Tone/error``.
  public static let error: ColorRole = ColorRole(index: 26)
  /// Words on ``error``.
  public static let onError: ColorRole = ColorRole(index: 27)
  /// ``error`` as words or marks on a surface.
  public static let errorText: ColorRole = ColorRole(index: 28)

  /// The fill of ``Tone/info``.
  public static let info: ColorRole = ColorRole(index: 29)
  /// Words on ``info``.
  public static let onInfo: ColorRole = ColorRole(index: 30)
  /// ``info`` as words or marks on a surface.
  public static let infoText: ColorRole = ColorRole(index: 31)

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
