import TintproofUI

/// A git client: tick the files to stage, read their diffs, commit them and look at the history.
struct ReviewScreen: View {
  @Bindable var repository: Repository

  @State private var highlighted: String? = SampleRepository.changes.files.first?.path
  @Environment(\.self) private var environment: EnvironmentValues

  var body: some View {
    NavigationStack {
      WidthReader { width in
        let isWide = width >= 72
        SplitView(isWide ? .horizontal : .vertical, position: .fraction(0.34)) {
          VStack(spacing: isWide ? .md : .none) {
            summary
            files(showingFolders: isWide)
            commitForm(isWide: isWide)
          }
        } second: {
          if let file = repository.changes.first(where: { $0.path == highlighted }) {
            DiffView(file).wrapsLines(!isWide).id(file.path).frame(width: .fill, height: .fill)
          } else {
            EmptyState(environment.localized(Strings.noChanges), icon: .success, tone: .success)
          }
        }
        .minimumSizes(first: isWide ? 32 : 7)
      }
    }
  }

  private var summary: some View {
    let staged = Strings.staged.with("count", "\(repository.staged.count)")
      .with("total", "\(repository.changes.count)")
    return HStack {
      Text(SampleRepository.branch).bold().lineLimit(1)
      Spacer()
      Text(environment.localized(staged)).foreground(.muted).lineLimit(1)
    }
  }

  private func files(showingFolders: Bool) -> some View {
    List(repository.changes, id: \.path, selection: $repository.staged) { file in
      FileRow(file: file, showsFolder: showingFolders).contextMenu {
        Button(environment.localized(Strings.stageOnly)) { repository.staged = [file.path] }
        Button(environment.localized(Strings.copyPath)) { environment.app.copy(file.path) }
        Divider()
        Command(environment.localized(Strings.discard)) { repository.remove([file.path]) }
          .destructive()
      }
    }
    .highlighted($highlighted).rowHeight(showingFolders ? 2 : 1)
    .rowStyle(.tinted).identifier("files")
  }

  /// In a narrow window the form is above the diff, and takes one row to leave more for it.
  private func commitForm(isWide: Bool) -> some View {
    Grid(columns: isWide ? [.fill] : [.fill, nil], spacing: .sm, rowSpacing: .md) {
      TextField("", text: $repository.message, placeholder: environment.localized(Strings.message))
        .onSubmit(repository.commit).identifier("message")
      HStack {
        Button(environment.localized(Strings.commit), action: repository.commit)
          .disabled(!repository.canCommit).fixedSize()
        if isWide { Spacer() }
        NavigationLink(environment.localized(Strings.history)) {
          History(commits: repository.commits)
            .navigationTitle(environment.localized(Strings.history))
        }
        .fixedSize()
      }
    }
    .transformEnvironment { if !isWide { $0.density = .compact } }
    .padding(isWide ? .bottom : .top)
  }
}

private struct FileRow: View {
  let file: Patch.File
  let showsFolder: Bool

  var body: some View {
    let parts = file.path.split(separator: "/")
    VStack {
      HStack {
        Text(showsFolder ? String(parts.last ?? "") : file.path)
          .strikethrough(file.status == .deleted).lineLimit(1)
        Spacer()
        if file.addedCount > 0 { Text("+\(file.addedCount)").foreground(.tone(.success)) }
        if file.removedCount > 0 { Text("−\(file.removedCount)").foreground(.tone(.error)) }
      }
      if showsFolder {
        Text(parts.dropLast().joined(separator: "/")).foreground(.muted).lineLimit(1)
      }
    }
  }
}

private struct History: View {
  let commits: [Commit]

  @State private var selection: Commit.ID?

  var body: some View {
    SplitView(.vertical, position: .first(6)) {
      List(commits, selection: $selection) { commit in
        HStack(spacing: .md) {
          Text(commit.id).foreground(.tone(.primary)).fixedSize()
          Text(commit.subject).lineLimit(1).frame(width: .fill)
          Text(commit.date).foreground(.muted).fixedSize()
        }
      }
      .rowStyle(.tinted).identifier("commits")
    } second: {
      if let commit = commits.first(where: { $0.id == selection }) {
        DiffView(commit.patch).wrapsLines(false).id(commit.id).frame(width: .fill, height: .fill)
      }
    }
    .onAppear { selection = commits.first?.id }
  }
}

/// The working tree and the history.
@MainActor
@Observable
final class Repository {
  var staged: Set<String> = Set(SampleRepository.changes.files.prefix(3).map(\.path))
  var message: String = SampleRepository.message
  private(set) var changes: [Patch.File] = SampleRepository.changes.files
  private(set) var commits: [Commit] = SampleRepository.commits

  var canCommit: Bool { !staged.isEmpty && !message.allSatisfy(\.isWhitespace) }

  func commit() {
    guard canCommit else { return }
    let patch = Patch(files: changes.filter { staged.contains($0.path) })
    let id = String(0x7c3_e5b0 + commits.count * 0x9d_2f17, radix: 16)
    commits.insert(
      Commit(id: id, date: SampleRepository.today, subject: message, patch: patch), at: 0)
    remove(staged)
    message = ""
  }

  func remove(_ paths: Set<String>) {
    changes.removeAll { paths.contains($0.path) }
    staged.subtract(paths)
  }
}
