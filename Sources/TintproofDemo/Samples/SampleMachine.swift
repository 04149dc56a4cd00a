/// One process of the sample machine.
struct Job: Identifiable {
  let id: Int
  let name: String
  let user: String
  /// The share of one core that it takes on average.
  fileprivate let usualLoad: Double
  let mebibytes: Int
  let command: String
  var isPaused: Bool = false
  /// The share of one core that it took in each of the last eight seconds.
  var recentLoads: [Double] = []

  var load: Double { recentLoads.last ?? 0 }

  var loadText: String {
    let tenths = Int((load * 1000).rounded())
    return "\(tenths / 10).\(tenths % 10)%"
  }

  func matches(_ filter: String) -> Bool {
    ["\(id)", name, user, command].contains { $0.lowercased().contains(filter.lowercased()) }
  }

  fileprivate func load(at second: Int) -> Double {
    let traffic: Double = 0.4 + 1.2 * noise(second, seed: 4, period: 8)
    return isPaused ? 0 : usualLoad * traffic * (0.4 + 1.2 * noise(second, seed: id, period: 2))
  }
}

/// A build server with four cores. Each reading depends only on the second, so every run is the same.
struct SampleMachine {
  var second: Int = 595
  let swapUsed: Double = 0.12
  let diskUsed: Double = 0.91
  private var running: [Job] = Self.samples

  var jobs: [Job] {
    running.map { job in
      var job = job
      job.recentLoads = (second - 7...second).map(job.load(at:))
      return job
    }
  }

  var memoryUsed: Double { Double(running.reduce(0) { $0 + $1.mebibytes }) / 16_384 }

  func lastMinute(of reading: (Int) -> Double) -> [Double] { (second - 60...second).map(reading) }

  func load(at second: Int) -> Double {
    min(running.reduce(0) { $0 + $1.load(at: second) } / 4, 1)
  }

  func bytesReceived(at second: Int) -> Double { 2e6 + 6e6 * noise(second, seed: 2, period: 9) }

  func bytesSent(at second: Int) -> Double { 2e5 + 2e6 * noise(second, seed: 3, period: 7) }

  mutating func togglePause(_ id: Job.ID) {
    if let index = running.firstIndex(where: { $0.id == id }) { running[index].isPaused.toggle() }
  }

  mutating func end(_ id: Job.ID) { running.removeAll { $0.id == id } }

  private static let samples: [Job] = [
    job(48211, "swift-build", "ci", 0.68, 2_870, "swift-build -c release"),
    job(1204, "postgres", "postgres", 0.42, 3_410, "postgres -D /srv/db"),
    job(2317, "checkout", "deploy", 0.31, 612, "checkout serve --port 8080"),
    job(48390, "clang", "ci", 0.24, 448, "clang -O2 -c sqlite3.c"),
    job(2455, "node", "deploy", 0.16, 935, "node storefront/server.js"),
    job(1877, "prometheus", "metrics", 0.09, 1_260, "prometheus --config.file=prom.yml"),
    job(1311, "redis-server", "redis", 0.07, 724, "redis-server *:6379"),
    job(1420, "nginx", "www-data", 0.05, 86, "nginx: worker process"),
    job(988, "dockerd", "root", 0.034, 173, "dockerd -H fd://"),
    job(2502, "mailer", "deploy", 0.022, 141, "mailer --queue receipts"),
    job(941, "containerd", "root", 0.014, 64, "containerd"),
    job(47902, "rsync", "backup", 0.011, 19, "rsync -a /srv/db /mnt/backup"),
    job(412, "journald", "root", 0.007, 48, "systemd-journald"),
    job(1053, "sshd", "root", 0.003, 11, "sshd -D"),
    job(1, "systemd", "root", 0.002, 14, "/sbin/init"),
    job(806, "chronyd", "chrony", 0.001, 5, "chronyd -F 1"),
    job(799, "cron", "root", 0, 3, "cron -f"),
  ]

  private static func job(
    _ id: Int, _ name: String, _ user: String, _ load: Double, _ mebibytes: Int,
    _ command: String
  ) -> Job {
    Job(id: id, name: name, user: user, usualLoad: load, mebibytes: mebibytes, command: command)
  }
}

/// Value noise from 0 to 1: a new height every `period` seconds, with a smooth curve between.
private func noise(_ second: Int, seed: Int, period: Int) -> Double {
  func height(_ step: Int) -> Double {
    var bits = UInt64(step &* 7_919 &+ seed) &* 0x9e37_79b9_7f4a_7c15
    bits = (bits ^ bits >> 31) &* 0xbf58_476d_1ce4_e5b9
    return Double(bits >> 54) / 1_023
  }
  let (step, rest) = second.quotientAndRemainder(dividingBy: period)
  let fraction = Double(rest) / Double(period)
  let eased: Double = fraction * fraction * (3 - 2 * fraction)
  return height(step) * (1 - eased) + height(step + 1) * eased
}
