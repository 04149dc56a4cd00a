// The marks of the kit. The ASCII forms are drawn on a terminal that shows nothing else.
extension Mark {
  /// `▸` Before the label of a focused button, field or day.
  public static let focusLeading: Mark = Mark(
    "focusLeading", "▸", ascii: ">", "Before the label of a focused button, field or day.")
  /// `◂` After the label of a focused button or day.
  public static let focusTrailing: Mark = Mark(
    "focusTrailing", "◂", ascii: "<", "After the label of a focused button or day.")
  /// `›` Before a focused chip.
  public static let chipFocusLeading: Mark = Mark(
    "chipFocusLeading", "›", ascii: ">", "Before a focused chip.")
  /// `‹` After a focused chip.
  public static let chipFocusTrailing: Mark = Mark(
    "chipFocusTrailing", "‹", ascii: "<", "After a focused chip.")
  /// `▸` The selected row or line, while it has the focus.
  public static let cursor: Mark = Mark(
    "cursor", "▸", ascii: ">", "The selected row or line, while it has the focus.")
  /// `▹` Focused rows or lines, of which none is selected.
  public static let emptyCursor: Mark = Mark(
    "emptyCursor", "▹", ascii: ">", "Focused rows or lines, of which none is selected.")
  /// `›` The selected row of a tree, while it has the focus.
  public static let treeCursor: Mark = Mark(
    "treeCursor", "›", ascii: ">", "The selected row of a tree, while it has the focus.")
  /// `▎` Beside a selected row without the focus, and beside selected lines.
  public static let selectionBar: Mark = Mark(
    "selectionBar", "▎", ascii: "|",
    "Beside a selected row without the focus, and beside selected lines.")
  /// `▐` The leading end of a button, badge or chip.
  public static let capLeading: Mark = Mark(
    "capLeading", "▐", ascii: "[", "The leading end of a button, badge or chip.")
  /// `▌` The trailing end of a button, badge or chip.
  public static let capTrailing: Mark = Mark(
    "capTrailing", "▌", ascii: "]", "The trailing end of a button, badge or chip.")
  /// `◖` The leading end of a pill.
  public static let pillLeading: Mark = Mark(
    "pillLeading", "◖", ascii: "(", nerdFont: "\u{e0b6}", "The leading end of a pill.")
  /// `◗` The trailing end of a pill.
  public static let pillTrailing: Mark = Mark(
    "pillTrailing", "◗", ascii: ")", nerdFont: "\u{e0b4}", "The trailing end of a pill.")
  /// `[` The leading end of a checkbox, or of another shape with no fill.
  public static let bracketLeading: Mark = Mark(
    "bracketLeading", "[", ascii: "[",
    "The leading end of a checkbox, or of another shape with no fill.")
  /// `]` The trailing end of a checkbox, or of another shape with no fill.
  public static let bracketTrailing: Mark = Mark(
    "bracketTrailing", "]", ascii: "]",
    "The trailing end of a checkbox, or of another shape with no fill.")
  /// `(` The leading end of a radio button, or of a pill with no fill.
  public static let parenLeading: Mark = Mark(
    "parenLeading", "(", ascii: "(", "The leading end of a radio button, or of a pill with no fill."
  )
  /// `)` The trailing end of a radio button, or of a pill with no fill.
  public static let parenTrailing: Mark = Mark(
    "parenTrailing", ")", ascii: ")",
    "The trailing end of a radio button, or of a pill with no fill.")
  /// `●` The chosen radio button.
  public static let radio: Mark = Mark("radio", "●", ascii: "*", "The chosen radio button.")
  /// `●` The knob of a toggle that is on.
  public static let toggleKnobOn: Mark = Mark(
    "toggleKnobOn", "●", ascii: "*", "The knob of a toggle that is on.")
  /// `○` The knob of a toggle that is off.
  public static let toggleKnobOff: Mark = Mark(
    "toggleKnobOff", "○", ascii: "o", "The knob of a toggle that is off.")
  /// `━` The track of a toggle that is on.
  public static let toggleTrackOn: Mark = Mark(
    "toggleTrackOn", "━", ascii: "=", "The track of a toggle that is on.")
  /// `─` The track of a toggle that is off.
  public static let toggleTrackOff: Mark = Mark(
    "toggleTrackOff", "─", ascii: "-", "The track of a toggle that is off.")
  /// `▏` The leading edge of a filled field.
  public static let fieldEdge: Mark = Mark(
    "fieldEdge", "▏", ascii: "|", "The leading edge of a filled field.")
  /// `▌` The leading edge of a filled field that has the focus.
  public static let fieldEdgeFocused: Mark = Mark(
    "fieldEdgeFocused", "▌", ascii: "]", "The leading edge of a filled field that has the focus.")
  /// `•` Each character of a secure field.
  public static let secret: Mark = Mark(
    "secret", "•", ascii: "*", "Each character of a secure field.")
  /// `›` Before the text of a prompt editor.
  public static let prompt: Mark = Mark(
    "prompt", "›", ascii: ">", "Before the text of a prompt editor.")
  /// `●` The knob of a slider.
  public static let sliderKnob: Mark = Mark("sliderKnob", "●", ascii: "*", "The knob of a slider.")
  /// `━` A slider's track before the knob.
  public static let sliderFill: Mark = Mark(
    "sliderFill", "━", ascii: "=", "A slider's track before the knob.")
  /// `─` A slider's track after the knob.
  public static let sliderTrack: Mark = Mark(
    "sliderTrack", "─", ascii: "-", "A slider's track after the knob.")
  /// `└` The start of a marked range under a slider.
  public static let rangeStart: Mark = Mark(
    "rangeStart", "└", ascii: "+", "The start of a marked range under a slider.")
  /// `─` The middle of a marked range under a slider.
  public static let rangeLine: Mark = Mark(
    "rangeLine", "─", ascii: "-", "The middle of a marked range under a slider.")
  /// `┘` The end of a marked range under a slider.
  public static let rangeEnd: Mark = Mark(
    "rangeEnd", "┘", ascii: "+", "The end of a marked range under a slider.")
  /// `╵` A marked range under a slider that is one cell wide.
  public static let rangePoint: Mark = Mark(
    "rangePoint", "╵", ascii: "+", "A marked range under a slider that is one cell wide.")
  /// `◂` Before the value of a focused slider.
  public static let decrease: Mark = Mark(
    "decrease", "◂", ascii: "<", "Before the value of a focused slider.")
  /// `▸` After the value of a focused slider.
  public static let increase: Mark = Mark(
    "increase", "▸", ascii: ">", "After the value of a focused slider.")
  /// `·` A stepper's button at the end of its range.
  public static let limit: Mark = Mark(
    "limit", "·", ascii: ".", "A stepper's button at the end of its range.")
  /// `━` The finished part of a progress line.
  public static let progressFill: Mark = Mark(
    "progressFill", "━", ascii: "=", "The finished part of a progress line.")
  /// `─` The rest of a progress line.
  public static let progressTrack: Mark = Mark(
    "progressTrack", "─", ascii: "-", "The rest of a progress line.")
  /// `█` The finished part of a solid progress bar.
  public static let blockFill: Mark = Mark(
    "blockFill", "█", ascii: "#", "The finished part of a solid progress bar.")
  /// `░` The rest of a solid progress bar.
  public static let blockTrack: Mark = Mark(
    "blockTrack", "░", ascii: ".", "The rest of a solid progress bar.")
  /// `■` A finished segment of a progress bar or gauge.
  public static let segmentFill: Mark = Mark(
    "segmentFill", "■", ascii: "#", "A finished segment of a progress bar or gauge.")
  /// `·` An empty segment of a progress bar or gauge.
  public static let segmentTrack: Mark = Mark(
    "segmentTrack", "·", ascii: ".", "An empty segment of a progress bar or gauge.")
  /// `▆` A skeleton's line.
  public static let placeholder: Mark = Mark("placeholder", "▆", ascii: "#", "A skeleton's line.")
  /// `░` A skeleton's line, where surfaces have no colour.
  public static let placeholderHatch: Mark = Mark(
    "placeholderHatch", "░", ascii: ".", "A skeleton's line, where surfaces have no colour.")
  /// `▒` The shimmer on a hatched skeleton.
  public static let placeholderShimmer: Mark = Mark(
    "placeholderShimmer", "▒", ascii: ":", "The shimmer on a hatched skeleton.")
  /// `‹` Earlier tabs, columns or months.
  public static let previous: Mark = Mark(
    "previous", "‹", ascii: "<", "Earlier tabs, columns or months.")
  /// `›` Later tabs, columns or months.
  public static let next: Mark = Mark("next", "›", ascii: ">", "Later tabs, columns or months.")
  /// `«` A calendar's previous year.
  public static let previousYear: Mark = Mark(
    "previousYear", "«", ascii: "<", "A calendar's previous year.")
  /// `»` A calendar's next year.
  public static let nextYear: Mark = Mark("nextYear", "»", ascii: ">", "A calendar's next year.")
  /// `↑` A column that is sorted upwards.
  public static let ascending: Mark = Mark(
    "ascending", "↑", ascii: "^", "A column that is sorted upwards.")
  /// `↓` A column that is sorted downwards.
  public static let descending: Mark = Mark(
    "descending", "↓", ascii: "v", "A column that is sorted downwards.")
  /// `│` A tree's guide past a row.
  public static let treeLine: Mark = Mark("treeLine", "│", ascii: "|", "A tree's guide past a row.")
  /// `├` A tree's guide to a row.
  public static let treeBranch: Mark = Mark(
    "treeBranch", "├", ascii: "+", "A tree's guide to a row.")
  /// `└` A tree's guide to the last row of a group.
  public static let treeLastBranch: Mark = Mark(
    "treeLastBranch", "└", ascii: "+", "A tree's guide to the last row of a group.")
  /// `─` The line from a tree's guide to its row.
  public static let treeTwig: Mark = Mark(
    "treeTwig", "─", ascii: "-", "The line from a tree's guide to its row.")
  /// `┃` A vertical scroll bar.
  public static let scrollThumb: Mark = Mark(
    "scrollThumb", "┃", ascii: "#", "A vertical scroll bar.")
  /// `━` A horizontal scroll bar.
  public static let scrollThumbHorizontal: Mark = Mark(
    "scrollThumbHorizontal", "━", ascii: "=", "A horizontal scroll bar.")
  /// `▲` The top of a focused scroll bar.
  public static let scrollUp: Mark = Mark(
    "scrollUp", "▲", ascii: "^", "The top of a focused scroll bar.")
  /// `▼` The bottom of a focused scroll bar.
  public static let scrollDown: Mark = Mark(
    "scrollDown", "▼", ascii: "v", "The bottom of a focused scroll bar.")
  /// `◂` The start of a focused horizontal scroll bar.
  public static let scrollLeading: Mark = Mark(
    "scrollLeading", "◂", ascii: "<", "The start of a focused horizontal scroll bar.")
  /// `▸` The end of a focused horizontal scroll bar.
  public static let scrollTrailing: Mark = Mark(
    "scrollTrailing", "▸", ascii: ">", "The end of a focused horizontal scroll bar.")
  /// `…` Where text is cut off.
  public static let ellipsis: Mark = Mark("ellipsis", "…", ascii: "~", "Where text is cut off.")
  /// `·` Between short details on one line.
  public static let separator: Mark = Mark(
    "separator", "·", ascii: ".", "Between short details on one line.")
  /// `·` The baseline of a sparkline with no values.
  public static let noData: Mark = Mark(
    "noData", "·", ascii: ".", "The baseline of a sparkline with no values.")
  /// `▎` Beside a banner, a quotation or an alert.
  public static let sideBar: Mark = Mark(
    "sideBar", "▎", ascii: "|", "Beside a banner, a quotation or an alert.")
  /// `━` Under a Markdown title.
  public static let titleRule: Mark = Mark("titleRule", "━", ascii: "=", "Under a Markdown title.")
  /// `•` An item of a list.
  public static let bullet1: Mark = Mark("bullet1", "•", ascii: "*", "An item of a list.")
  /// `◦` An item of a list in a list.
  public static let bullet2: Mark = Mark("bullet2", "◦", ascii: "-", "An item of a list in a list.")
  /// `–` An item of a list at the third level.
  public static let bullet3: Mark = Mark(
    "bullet3", "–", ascii: "+", "An item of a list at the third level.")
  /// `□` A task that is not done. In ASCII it is between brackets.
  public static let task: Mark = Mark(
    "task", "□", ascii: " ", "A task that is not done. In ASCII it is between brackets.")
  /// `+` An added line of a diff.
  public static let added: Mark = Mark("added", "+", ascii: "+", "An added line of a diff.")
  /// `−` A removed line of a diff.
  public static let removed: Mark = Mark("removed", "−", ascii: "-", "A removed line of a diff.")
  /// `╌` Between the hunks of a diff.
  public static let hunkRule: Mark = Mark(
    "hunkRule", "╌", ascii: "-", "Between the hunks of a diff.")
  /// `─` After a file's name in a diff.
  public static let fileRule: Mark = Mark(
    "fileRule", "─", ascii: "-", "After a file's name in a diff.")
  /// `●` A point of a line chart that has no neighbour.
  public static let point: Mark = Mark(
    "point", "●", ascii: "*", "A point of a line chart that has no neighbour.")

  /// Every mark. A later version may add more.
  public static let all: [Mark] = [
    .focusLeading, .focusTrailing, .chipFocusLeading, .chipFocusTrailing, .cursor, .emptyCursor,
    .treeCursor, .selectionBar, .capLeading, .capTrailing, .pillLeading, .pillTrailing,
    .bracketLeading, .bracketTrailing, .parenLeading, .parenTrailing, .radio, .toggleKnobOn,
    .toggleKnobOff, .toggleTrackOn, .toggleTrackOff, .fieldEdge, .fieldEdgeFocused, .secret,
    .prompt, .sliderKnob, .sliderFill, .sliderTrack, .rangeStart, .rangeLine, .rangeEnd,
    .rangePoint, .decrease, .increase, .limit, .progressFill, .progressTrack, .blockFill,
    .blockTrack, .segmentFill, .segmentTrack, .placeholder, .placeholderHatch, .placeholderShimmer,
    .previous, .next, .previousYear, .nextYear, .ascending, .descending, .treeLine, .treeBranch,
    .treeLastBranch, .treeTwig, .scrollThumb, .scrollThumbHorizontal, .scrollUp, .scrollDown,
    .scrollLeading, .scrollTrailing, .ellipsis, .separator, .noData, .sideBar, .titleRule, .bullet1,
    .bullet2, .bullet3, .task, .added, .removed, .hunkRule, .fileRule, .point,
  ]
}
