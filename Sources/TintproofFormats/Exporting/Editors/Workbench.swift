import Tintproof

/// The colours of VS Code's interface, by their keys.
///
/// It sets the keys whose defaults are fixed or faded colours. Most others default to one of these.
struct Workbench {
  typealias Entry = (key: String, color: String)

  let colors: CodeColors
  private let hover: Color
  private let selectedRow: Color
  private let highlights: Highlights
  /// Every background in the side bar, lists and popups, since one label may appear on any of them.
  private let labelGrounds: [Color]
  private let codeGrounds: [Color]

  init(_ colors: CodeColors) {
    self.colors = colors
    let (text, selection) = (colors[.text], colors[.selection])
    // It starts from the surface that is nearest to the text, so that it shows on all three.
    hover = colors[colors.mode == .dark ? .surfaceRaised : .surface].mixed(with: text, by: 0.05)
    // A selected row keeps its labels' colours, so it cannot have an inverted selection.
    selectedRow = text.contrast(with: selection) >= colors.ratio ? selection : colors.selection
    highlights = Highlights(colors)
    let rows = colors.surfaces + [hover, selectedRow]
    let tints = [colors[.errorTint], colors[.warningTint], colors[.infoTint]]
    labelGrounds = rows + tints + rows.map(highlights.match.over)
    codeGrounds =
      colors.surfaces + [colors.selection]
      + [colors[.background], colors[.surface], colors.selection].flatMap(highlights.over)
  }

  var entries: [Entry] { (surfaces + inks + fills + lines + editor + terminal).flatMap { $0 } }

  /// The role as it is drawn in the editor.
  func code(_ role: ColorRole) -> String { colors.ink(role, on: codeGrounds).description }

  private func ink(_ role: ColorRole) -> String { colors.ink(role, on: labelGrounds).description }

  /// For a file's name, and the letter after it, which VS Code draws at 75% opacity.
  private func status(_ role: ColorRole) -> String {
    let grounds = [colors[.background], colors[.surface], hover]
    return colors.strengthened(colors.ink(role, on: labelGrounds), forOpacity: 0.75, on: grounds)
      .description
  }

  private func fill(_ role: ColorRole) -> String { colors[role].description }

  private func label(_ tone: Tone) -> String {
    colors.ink(tone.label, on: [colors[tone.fill]]).description
  }

  /// It moves away from the button's label, so that the label stays readable.
  private var hoveredButton: Color {
    let isLabelLight = colors[.onPrimary].luminance > colors[.primary].luminance
    return colors[.primary].mixed(with: isLabelLight ? .black : .white, by: 0.12)
  }

  /// Gives one colour to keys that are separated by white space.
  private func set(_ color: String, _ keys: String) -> [Entry] {
    keys.split(whereSeparator: \.isWhitespace).map { (String($0), color) }
  }

  // MARK: Keys

  private var surfaces: [[Entry]] {
    [
      set(
        fill(.background),
        """
        editor.background editorGutter.background tab.activeBackground panel.background
        terminal.background breadcrumb.background peekViewEditor.background
        """),
      set(
        fill(.surface),
        """
        sideBar.background sideBarSectionHeader.background activityBar.background
        statusBar.background statusBar.noFolderBackground titleBar.activeBackground
        titleBar.inactiveBackground tab.inactiveBackground editorGroupHeader.tabsBackground
        panelSectionHeader.background editor.lineHighlightBackground
        editorStickyScrollHover.background terminalStickyScrollHover.background
        peekViewTitle.background peekViewResult.background textBlockQuote.background
        textCodeBlock.background textPreformat.background keybindingLabel.background
        editorInlayHint.background editor.inlineValuesBackground
        editorHoverWidget.statusBarBackground diffEditor.unchangedRegionBackground
        multiDiffEditor.headerBackground notificationCenterHeader.background
        quickInputTitle.background walkThrough.embeddedEditorBackground
        """),
      set(
        fill(.surfaceRaised),
        """
        editorWidget.background menu.background input.background dropdown.background
        debugToolBar.background commandCenter.background welcomePage.tileBackground
        """),
      set(
        hover.description,
        """
        list.hoverBackground list.inactiveSelectionBackground toolbar.hoverBackground
        toolbar.activeBackground inputOption.hoverBackground statusBarItem.hoverBackground
        statusBarItem.compactHoverBackground statusBarItem.activeBackground
        statusBarItem.prominentBackground commandCenter.activeBackground button.secondaryBackground
        welcomePage.tileHoverBackground debugView.stateLabelBackground chat.avatarBackground
        """),
      set(colors.selection.description, "editor.selectionBackground terminal.selectionBackground"),
      set(
        selectedRow.description,
        """
        selection.background list.activeSelectionBackground peekViewResult.selectionBackground
        button.secondaryHoverBackground inputOption.activeBackground badge.background
        profileBadge.background banner.background chat.slashCommandBackground
        """),
      set(fill(.errorTint), "inputValidation.errorBackground debugExceptionWidget.background"),
      set(fill(.warningTint), "inputValidation.warningBackground"),
      set(fill(.infoTint), "inputValidation.infoBackground debugView.valueChangedHighlight"),
    ]
  }

  private var inks: [[Entry]] {
    [
      set(
        ink(.text),
        """
        foreground list.activeSelectionForeground input.foreground inputOption.activeForeground
        dropdown.foreground button.secondaryForeground badge.foreground profileBadge.foreground
        keybindingLabel.foreground tab.activeForeground tab.unfocusedActiveForeground
        activityBar.foreground activityBarTop.foreground panelTitle.activeForeground
        titleBar.activeForeground statusBar.foreground breadcrumb.focusForeground
        breadcrumb.activeSelectionForeground peekViewTitleLabel.foreground
        peekViewResult.fileForeground peekViewResult.selectionForeground settings.headerForeground
        settings.settingsHeaderHoverForeground walkthrough.stepTitle.foreground
        textPreformat.foreground chat.slashCommandForeground
        """),
      set(
        ink(.textMuted),
        """
        descriptionForeground icon.foreground input.placeholderForeground breadcrumb.foreground
        tab.inactiveForeground tab.unfocusedInactiveForeground activityBar.inactiveForeground
        activityBarTop.inactiveForeground panelTitle.inactiveForeground titleBar.inactiveForeground
        commandCenter.inactiveForeground list.deemphasizedForeground
        peekViewTitleDescription.foreground peekViewResult.lineForeground
        editorSuggestWidgetStatus.foreground search.resultsInfoForeground
        terminal.initialHintForeground gitDecoration.ignoredResourceForeground
        debugTokenExpression.value testing.iconUnset testing.iconSkipped
        """),
      set(ink(.link), "textLink.foreground textLink.activeForeground"),
      set(
        ink(.primaryText),
        """
        list.highlightForeground list.focusHighlightForeground pickerGroup.foreground
        """),
      set(
        ink(.errorText),
        """
        errorForeground editorError.foreground list.invalidItemForeground debugTokenExpression.error
        debugIcon.breakpointForeground debugIcon.stopForeground debugIcon.disconnectForeground
        testing.iconFailed testing.iconErrored chat.linesRemovedForeground
        scmGraph.historyItemHoverDeletionsForeground editorGutter.deletedBackground
        terminalCommandDecoration.errorBackground inputValidation.errorBorder charts.red
        """),
      set(
        ink(.warningText),
        """
        editorWarning.foreground editorLightBulb.foreground chat.editedFileForeground
        inputValidation.warningBorder editor.findMatchBorder terminal.findMatchBorder
        editorOverviewRuler.findMatchForeground charts.yellow
        """),
      set(
        ink(.successText),
        """
        testing.iconPassed debugIcon.startForeground debugIcon.restartForeground
        chat.linesAddedForeground scmGraph.historyItemHoverAdditionsForeground
        editorGutter.addedBackground terminalCommandDecoration.successBackground charts.green
        """),
      set(
        ink(.infoText),
        """
        editorInfo.foreground editorLightBulbAutoFix.foreground debugIcon.pauseForeground
        debugIcon.continueForeground debugIcon.stepOverForeground debugIcon.stepIntoForeground
        debugIcon.stepOutForeground debugIcon.stepBackForeground editorGutter.modifiedBackground
        inputValidation.infoBorder scmGraph.historyItemRefColor charts.blue
        """),
      set(
        status(.errorText),
        """
        list.errorForeground gitDecoration.deletedResourceForeground
        gitDecoration.stageDeletedResourceForeground gitDecoration.conflictingResourceForeground
        """),
      set(
        status(.warningText),
        """
        list.warningForeground gitDecoration.modifiedResourceForeground
        gitDecoration.stageModifiedResourceForeground
        """),
      set(
        status(.successText),
        """
        gitDecoration.addedResourceForeground gitDecoration.untrackedResourceForeground
        gitDecoration.renamedResourceForeground
        """),
      set(status(.infoText), "gitDecoration.submoduleResourceForeground"),
      set(ink(.accentText), "scmGraph.historyItemRemoteRefColor charts.purple"),
      set(
        ink(.syntaxFunction),
        """
        symbolIcon.functionForeground symbolIcon.methodForeground symbolIcon.constructorForeground
        """),
      set(
        ink(.syntaxType),
        """
        symbolIcon.classForeground symbolIcon.interfaceForeground symbolIcon.enumeratorForeground
        symbolIcon.eventForeground debugTokenExpression.type
        """),
      set(
        ink(.syntaxProperty),
        """
        symbolIcon.fieldForeground symbolIcon.variableForeground
        symbolIcon.enumeratorMemberForeground debugTokenExpression.name
        """),
      set(ink(.syntaxString), "debugTokenExpression.string"),
      set(
        ink(.syntaxNumber),
        """
        debugTokenExpression.number debugTokenExpression.boolean scmGraph.historyItemBaseRefColor
        """),
      set(fill(.textDisabled), "disabledForeground"),
    ]
  }

  private var fills: [[Entry]] {
    [
      set(
        fill(.primary),
        """
        button.background progressBar.background statusBarItem.remoteBackground
        statusBarItem.remoteHoverBackground
        """),
      set(
        label(.primary),
        """
        button.foreground statusBarItem.remoteForeground statusBarItem.remoteHoverForeground
        """),
      set(hoveredButton.description, "button.hoverBackground"),
      set(fill(.accent), "activityBarBadge.background"),
      set(label(.accent), "activityBarBadge.foreground"),
      set(
        fill(.warning),
        """
        activityWarningBadge.background statusBarItem.warningBackground
        statusBarItem.warningHoverBackground
        """),
      set(
        label(.warning),
        """
        activityWarningBadge.foreground statusBarItem.warningForeground
        statusBarItem.warningHoverForeground
        """),
      set(
        fill(.error),
        """
        activityErrorBadge.background debugView.exceptionLabelBackground
        statusBarItem.errorBackground statusBarItem.errorHoverBackground
        statusBarItem.offlineBackground statusBarItem.offlineHoverBackground
        """),
      set(
        label(.error),
        """
        activityErrorBadge.foreground debugView.exceptionLabelForeground
        statusBarItem.errorForeground statusBarItem.errorHoverForeground
        statusBarItem.offlineForeground statusBarItem.offlineHoverForeground
        """),
      set(fill(.warningTint), "statusBar.debuggingBackground"),
      set(ink(.text), "statusBar.debuggingForeground"),
    ]
  }

  private var lines: [[Entry]] {
    [
      set(
        fill(.border),
        """
        panel.border editorGroup.border widget.border editorWidget.border menu.border
        menu.separatorBackground pickerGroup.border commandCenter.border textSeparator.foreground
        keybindingLabel.border keybindingLabel.bottomBorder tree.indentGuidesStroke
        editorIndentGuide.background1 editorRuler.foreground editorWhitespace.foreground
        diffEditor.diagonalFill multiDiffEditor.border
        """),
      set(
        fill(.borderStrong),
        """
        input.border dropdown.border checkbox.border textBlockQuote.border
        editorIndentGuide.activeBackground1 editorBracketMatch.border editorUnnecessaryCode.border
        editor.snippetFinalTabstopHighlightBorder
        """),
      set(
        fill(.focus),
        """
        focusBorder inputOption.activeBorder editorCursor.foreground tab.activeBorderTop
        activityBar.activeBorder panelTitle.activeBorder peekView.border
        settings.modifiedItemIndicator
        """),
      set(fill(.surface), "tab.border editorOverviewRuler.border"),
      set("\(colors[.shadow])80", "widget.shadow scrollbar.shadow"),
      set("\(colors[.borderStrong])50", "scrollbarSlider.background"),
      set(
        "\(colors[.borderStrong])90",
        """
        scrollbarSlider.hoverBackground scrollbarSlider.activeBackground
        """),
    ]
  }

  private var editor: [[Entry]] {
    [
      set(code(.text), "editor.foreground editorLineNumber.activeForeground"),
      set(
        code(.textMuted),
        """
        editorLineNumber.foreground editorLineNumber.dimmedForeground editorCodeLens.foreground
        editorGhostText.foreground editorInlayHint.foreground editor.foldPlaceholderForeground
        editor.inlineValuesForeground testing.message.info.decorationForeground
        """),
      set(code(.link), "editorLink.activeForeground"),
      set(code(.errorText), "editorBracketHighlight.unexpectedBracket.foreground"),
      set(
        code(.syntaxOperator),
        """
        editorBracketHighlight.foreground1 editorBracketHighlight.foreground4
        """),
      set(
        code(.syntaxProperty),
        """
        editorBracketHighlight.foreground2 editorBracketHighlight.foreground5
        """),
      set(
        code(.syntaxType),
        """
        editorBracketHighlight.foreground3 editorBracketHighlight.foreground6
        """),
      // Unused code is underlined, because fading it would make it unreadable.
      set("#000000ff", "editorUnnecessaryCode.opacity"),
      set(
        highlights.quiet.description,
        """
        editor.wordHighlightBackground editor.selectionHighlightBackground
        editor.rangeHighlightBackground editor.findRangeHighlightBackground
        editor.hoverHighlightBackground editor.symbolHighlightBackground
        editor.snippetTabstopHighlightBackground editor.wordHighlightStrongBackground
        editor.foldBackground editor.linkedEditingBackground editorBracketMatch.background
        diffEditor.unchangedCodeBackground merge.commonHeaderBackground
        merge.commonContentBackground list.dropBackground editorGroup.dropBackground
        """),
      set(
        highlights.match.description,
        """
        editor.findMatchBackground editor.findMatchHighlightBackground terminal.findMatchBackground
        terminal.findMatchHighlightBackground peekViewEditor.matchHighlightBackground
        peekViewResult.matchHighlightBackground editor.stackFrameHighlightBackground
        editor.focusedStackFrameHighlightBackground mergeEditor.conflictingLines.background
        """),
      set(
        highlights.added.description,
        """
        diffEditor.insertedLineBackground merge.currentHeaderBackground
        merge.currentContentBackground mergeEditor.change.background
        """),
      set(
        highlights.addedWords.description,
        """
        diffEditor.insertedTextBackground mergeEditor.change.word.background
        """),
      set(
        highlights.removed.description,
        """
        diffEditor.removedLineBackground mergeEditor.changeBase.background
        """),
      set(
        highlights.removedWords.description,
        """
        diffEditor.removedTextBackground mergeEditor.changeBase.word.background
        """),
      set(
        highlights.incoming.description,
        """
        merge.incomingHeaderBackground merge.incomingContentBackground
        """),
    ]
  }

  private var terminal: [[Entry]] {
    [
      set(fill(.text), "terminal.foreground"),
      zip(VSCodeTheme.ansiKeys, colors.ansi).map { ($0, $1.description) },
    ]
  }
}

/// What the editor draws over a line's background, and under its text.
private struct Highlights {
  let quiet: Overlay
  let match: Overlay
  let incoming: Overlay
  let added: Overlay
  let addedWords: Overlay
  let removed: Overlay
  let removedWords: Overlay

  init(_ colors: CodeColors) {
    let page = colors[.background]
    quiet = Overlay(giving: page.mixed(with: colors[.text], by: 0.06), on: page)
    match = Overlay(giving: colors[.warningTint], on: page)
    incoming = Overlay(giving: colors[.infoTint], on: page)
    added = Overlay(giving: colors[.diffAdded], on: page)
    addedWords = Overlay(giving: colors[.diffAddedStrong], on: colors[.diffAdded])
    removed = Overlay(giving: colors[.diffRemoved], on: page)
    removedWords = Overlay(giving: colors[.diffRemovedStrong], on: colors[.diffRemoved])
  }

  /// The backgrounds that they make on `ground`, alone and in the pairs that often overlap.
  func over(_ ground: Color) -> [Color] {
    [quiet, match, incoming, added, removed].map { $0.over(ground) }
      + [quiet, match].map { $0.over(quiet.over(ground)) }
      + [addedWords.over(added.over(ground)), removedWords.over(removed.over(ground))]
  }
}
