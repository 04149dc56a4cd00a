import Tintproof

/// What may stand at one place in a command line.
struct Offer {
  /// Which paths fit too. The shell lists them itself, as it knows how to quote them.
  enum Paths: String {
    case none, files, folders
  }

  struct Candidate {
    let word: String
    var summary: String?
  }

  var candidates: [Candidate] = []
  var paths: Paths = .none

  /// For the scripts: the kind of paths, then a candidate a line, with its summary after a tab.
  var text: String {
    let lines = candidates.map { $0.word + ($0.summary.map { "\t" + $0 } ?? "") }
    return ([paths.rawValue] + lines).map { $0 + "\n" }.joined()
  }

  func starting(with prefix: String) -> Offer {
    var seen: Set<String> = []
    let fitting = candidates.filter {
      $0.word.hasPrefix(prefix) && !$0.word.hasControls && seen.insert($0.word).inserted
    }
    return Offer(candidates: fitting, paths: paths)
  }
}

extension Offer {
  init(words: [String], paths: Paths = .none) {
    self.init(candidates: words.map { Candidate(word: $0) }, paths: paths)
  }

  init(commands: [Command]) {
    self.init(candidates: commands.map { Candidate(word: $0.name, summary: $0.summary) })
  }

  init(options: [Option]) {
    self.init(candidates: options.map { Candidate(word: $0.name, summary: $0.summary) })
  }
}
