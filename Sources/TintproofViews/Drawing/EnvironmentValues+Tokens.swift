import Tintproof

extension EnvironmentValues {
  /// The theme's distances inside components.
  public var metrics: Metrics { styleSheet.theme.metrics }

  /// The background of a selected row, in the theme's selection style.
  public var selectionGround: Ground {
    styleSheet.theme.components.selectionStyle == .tinted ? .surface(.tintedSelection) : .selection
  }
}
