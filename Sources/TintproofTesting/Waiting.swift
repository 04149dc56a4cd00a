/// Lets async work run, in real time, until `condition` holds. Returns false after `timeout`.
@MainActor
func poll(timeout: Duration, until condition: () throws -> Bool) async throws -> Bool {
  let deadline = ContinuousClock.now + timeout
  // Other tests may hold the main actor past the deadline, so the work also gets some turns.
  var turns = 0
  while try !condition() {
    guard ContinuousClock.now < deadline || turns < 200 else { return false }
    try await Task.sleep(for: .milliseconds(2))
    turns += 1
  }
  return true
}
