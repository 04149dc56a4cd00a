import Tintproof
import TintproofViews

/// Browses folders to choose a file or a folder.
///
/// Typing filters the folder, and a typed or pasted path goes straight to its place. Folders are
/// read off the main actor, so keys stay quick however large or slow they are.
///
/// ```swift
/// FilePicker("Theme file", in: "~/themes") { path in print(path) }
///   .allowedExtensions(["json"])
/// ```
///
/// It fills the space that it is given. Put it in a dialog to ask for a file.
public struct FilePicker: View {
  /// Whether a picker chooses a file or a folder. Pass it as `choosing`.
  public struct Target: Hashable, Sendable, CustomStringConvertible {
    /// The name, such as `file`.
    public let description: String

    /// A file that exists.
    public static let file: Target = Target(description: "file")
    /// A folder that exists. Files are not listed.
    public static let folder: Target = Target(description: "folder")
  }

  private let label: String
  private let start: String
  private let source: FileSource
  private let onChoose: @MainActor (String) -> Void
  private var rules: FileRules
  private var showsHidden: Bool = false

  @State private var browser: FolderBrowser = FolderBrowser()
  @State private var isFocused: Bool = false
  @Environment(\.self) private var environment: EnvironmentValues

  /// Creates a picker that reads from `source`.
  ///
  /// - Parameters:
  ///   - label: The label of its text field.
  ///   - folder: The folder to show first. A relative path starts at the source's home.
  ///   - target: Whether a file or a folder is to be chosen.
  ///   - source: Where folders are read from.
  ///   - onChoose: Gets the absolute path, once the source has confirmed that it is still there.
  public init(
    _ label: String = "", in folder: String = "~", choosing target: Target = .file,
    source: FileSource, onChoose: @escaping @MainActor (_ path: String) -> Void
  ) {
    self.label = label
    start = folder
    self.source = source
    self.onChoose = onChoose
    rules = FileRules(target: target)
  }

  /// Lists only the files that have one of `extensions`, such as `json` or `tar.gz`, in any case.
  public func allowedExtensions(_ extensions: [String]) -> FilePicker {
    with(\.rules.endings, extensions.map { ($0.hasPrefix(".") ? "" : ".") + $0.lowercased() })
  }

  /// Lists the names that start with a dot from the start. Alt-H shows or hides them in any picker.
  public func showsHiddenFiles(_ isOn: Bool = true) -> FilePicker { with(\.showsHidden, isOn) }

  public var body: some View {
    let browser = browser
    browser.setup = FolderBrowser.Setup(source: source, rules: rules, onChoose: onChoose)
    return VStack {
      field
      FolderHeader(browser: browser, home: source.home)
      FolderRows(browser: browser, target: rules.target, isFocused: $isFocused)
      if let refusal = browser.refusal.map(environment.localized) {
        FieldNote(help: nil, error: refusal).status(refusal)
      }
    }
    .onChange(of: showsHidden, initial: true, browser.showHidden)
    .onChange(of: start, initial: true) {
      browser.open(source.home.following($0, home: source.home))
    }
    .onChange(of: rules) { _ in browser.reload() }
    .drawing { canvas, content, context in
      content.draw(on: canvas)
      FileQuestion(label: label, browser: browser, home: source.home).joinForm(in: context)
    }
  }

  /// The field keeps the focus, and takes the keys of the list. While it is empty, the keys that
  /// would edit it move between folders.
  private var field: some View {
    let browser = browser
    let isEmpty = browser.query.isEmpty
    let arrows = environment.lineArrows
    return TextField(
      label, text: Binding(get: { browser.query }, set: { browser.type($0) }),
      placeholder: environment.localized(.nameOrPath)
    )
    .environment(\.form, nil)
    .focused($isFocused)
    .keyBindings([
      KeyBinding([.up]) { browser.move(by: -1) },
      KeyBinding([.down]) { browser.move(by: 1) },
      KeyBinding([.pageUp]) { browser.move(by: -browser.pageHeight) },
      KeyBinding([.pageDown]) { browser.move(by: browser.pageHeight) },
    ])
    .interceptKey(.escape, when: !isEmpty) { browser.type("") }
    .interceptKey(.home, when: isEmpty) { browser.move(by: -browser.rowCount) }
    .interceptKey(.end, when: isEmpty) { browser.move(by: browser.rowCount) }
    .interceptKey(.backspace, when: isEmpty) { browser.goUp() }
    .interceptKey(arrows.forward, when: isEmpty) { browser.goIn() }
    .interceptKey(.control("r"), label: environment.localized(.readAgain), isHint: false) {
      browser.reload()
    }
    .interceptKey(.alt("h"), label: environment.localized(.hiddenFiles)) {
      browser.showHidden(!browser.showsHidden)
    }
    .interceptKey(arrows.back, label: environment.localized(.parentFolder), when: isEmpty) {
      browser.goUp()
    }
    .interceptKey(.enter, label: environment.localized(.choose)) { browser.submit() }
  }
}
