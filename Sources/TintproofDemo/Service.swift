import TintproofUI

/// One deployed service.
struct Service: Identifiable {
  enum Health: Comparable {
    case down, slow, starting, live
  }

  let id: String
  let region: String
  var health: Health
  /// Milliseconds.
  var latency: Int

  var latencyText: String { latency == 0 ? "–" : "\(latency) ms" }

  /// A swell that differs from one service to the next, and ends where the service stops answering.
  var requests: [Double] {
    (0..<34).map { (step: Int) in
      let phase: Int = (step + id.count * 5) % 24
      let swell: Int = phase * (24 - phase) / 3
      return latency == 0 && step > 27 ? 0 : Double(35 + swell + step * step % 7)
    }
  }

  static let samples: [Service] = [
    Service(id: "billing", region: "Frankfurt", health: .down, latency: 0),
    Service(id: "checkout", region: "Oregon", health: .live, latency: 42),
    Service(id: "gateway", region: "Frankfurt", health: .live, latency: 8),
    Service(id: "images", region: "Tokyo", health: .live, latency: 67),
    Service(id: "ledger", region: "Dublin", health: .live, latency: 23),
    Service(id: "mailer", region: "Oregon", health: .live, latency: 131),
    Service(id: "reports", region: "Mumbai", health: .live, latency: 215),
    Service(id: "search", region: "Tokyo", health: .slow, latency: 1240),
    Service(id: "webhooks", region: "São Paulo", health: .live, latency: 54),
  ]
}

extension Service.Health {
  var look: (title: Phrase, tone: Tone) {
    switch self {
    case .down: (Words.down, .error)
    case .slow: (Words.slow, .warning)
    case .starting: (Words.starting, .info)
    case .live: (Words.live, .success)
    }
  }
}
