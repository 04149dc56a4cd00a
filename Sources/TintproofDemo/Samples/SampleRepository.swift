import TintproofUI

/// One entry of a repository's history.
struct Commit: Identifiable {
  let id: String
  let date: String
  let subject: String
  let patch: Patch
}

/// The repository that the git client opens.
enum SampleRepository {
  static let branch: String = "retry-charges"
  static let today: String = "14 Mar"
  static let message: String = "Retry charges that time out"

  static let changes: Patch = patch(
    #"""
    diff --git a/Sources/Payments/Charge.swift b/Sources/Payments/Charge.swift
    --- a/Sources/Payments/Charge.swift
    +++ b/Sources/Payments/Charge.swift
    @@ -4,10 +4,14 @@
     struct Charge {
       let order: Order
       let gateway: Gateway
    +  var retry = RetryPolicy(attempts: 3)

       func submit() async throws -> Receipt {
    -    let request = Request(order, key: UUID())
    -    let reply = try await gateway.send(request)
    +    // One key per order, so nobody pays twice.
    +    let request = Request(order, key: order.id)
    +    let reply = try await retry.run {
    +      try await gateway.send(request)
    +    }
         guard reply.isApproved else {
           throw ChargeError.declined(reply.code)
         }
    @@ -16,7 +20,7 @@

       func refund(_ amount: Money) async throws {
         precondition(amount <= order.total)
    -    log.info("refunding an order")
    +    log.info("refunding order \(order.id)")
         try await gateway.send(Refund(order, amount))
       }
     }
    diff --git a/Sources/Payments/Gateway.swift b/Sources/Payments/Gateway.swift
    --- a/Sources/Payments/Gateway.swift
    +++ b/Sources/Payments/Gateway.swift
    @@ -1,9 +1,10 @@
     struct Gateway {
       let client: HTTPClient
    -  var timeout: Duration = .seconds(30)
    +  var timeout: Duration = .seconds(8)

       func send(_ request: Request) async throws -> Reply {
         var post = HTTPRequest(.post, "/v2/charges")
    +    post.headers["Idempotency-Key"] = request.key
         post.body = try request.encoded()
         return try await client.run(post, timeout: timeout)
       }
    diff --git a/Sources/Payments/RetryPolicy.swift b/Sources/Payments/RetryPolicy.swift
    new file mode 100644
    --- /dev/null
    +++ b/Sources/Payments/RetryPolicy.swift
    @@ -0,0 +1,16 @@
    +/// Repeats work that timed out, waiting longer each time.
    +struct RetryPolicy {
    +  let attempts: Int
    +  var delay: Duration = .milliseconds(200)
    +
    +  func run<T>(_ work: () async throws -> T) async throws -> T {
    +    for attempt in 1..<attempts {
    +      do {
    +        return try await work()
    +      } catch GatewayError.timedOut {
    +        try await Task.sleep(for: delay * (1 << attempt))
    +      }
    +    }
    +    return try await work()
    +  }
    +}
    diff --git a/Tests/ChargeTests.swift b/Tests/ChargeTests.swift
    --- a/Tests/ChargeTests.swift
    +++ b/Tests/ChargeTests.swift
    @@ -6,6 +6,12 @@
         #expect(receipt.total == order.total)
       }

    +  @Test func chargesOnce() async throws {
    +    gateway.replies = [.timedOut, .approved]
    +    _ = try await charge.submit()
    +    #expect(gateway.charges.count == 1)
    +  }
    +
       @Test func declined() async {
         gateway.replies = [.declined(code: 51)]
         await #expect(throws: ChargeError.declined(51)) {
    diff --git a/deploy/checkout.yaml b/deploy/checkout.yaml
    --- a/deploy/checkout.yaml
    +++ b/deploy/checkout.yaml
    @@ -2,4 +2,5 @@
     replicas: 6
     env:
       GATEWAY_URL: https://pay.acme.example
    +  GATEWAY_ATTEMPTS: 3
       LOG_LEVEL: info
    diff --git a/docs/changes.md b/docs/changes.md
    --- a/docs/changes.md
    +++ b/docs/changes.md
    @@ -2,4 +2,5 @@

     ## Unreleased

    +- A charge that times out is tried **three** times.
     - A whole order can be refunded.
    diff --git a/scripts/replay.sh b/scripts/replay.sh
    deleted file mode 100644
    --- a/scripts/replay.sh
    +++ /dev/null
    @@ -1,3 +0,0 @@
    -#!/bin/sh
    -# Sends last night's failed charges again.
    -checkout charges --failed | xargs -n1 checkout submit
    """#)

  /// The newest first.
  static let commits: [Commit] = [
    Commit(
      id: "a41f9c2", date: "13 Mar", subject: "Say why a card was declined",
      patch: patch(
        #"""
        diff --git a/Sources/Payments/Charge.swift b/Sources/Payments/Charge.swift
        --- a/Sources/Payments/Charge.swift
        +++ b/Sources/Payments/Charge.swift
        @@ -9,7 +9,7 @@
             let request = Request(order, key: UUID())
             let reply = try await gateway.send(request)
             guard reply.isApproved else {
        -      throw ChargeError.unknown
        +      throw ChargeError.declined(reply.code)
             }
             return Receipt(reply, for: order)
           }
        diff --git a/Tests/ChargeTests.swift b/Tests/ChargeTests.swift
        --- a/Tests/ChargeTests.swift
        +++ b/Tests/ChargeTests.swift
        @@ -5,4 +5,11 @@
             let receipt = try await charge.submit()
             #expect(receipt.total == order.total)
           }
        +
        +  @Test func declined() async {
        +    gateway.replies = [.declined(code: 51)]
        +    await #expect(throws: ChargeError.declined(51)) {
        +      try await charge.submit()
        +    }
        +  }
         }
        """#)),
    Commit(
      id: "e60c2a9", date: "12 Mar", subject: "Allow a refund of the whole order",
      patch: patch(
        #"""
        diff --git a/Sources/Payments/Charge.swift b/Sources/Payments/Charge.swift
        --- a/Sources/Payments/Charge.swift
        +++ b/Sources/Payments/Charge.swift
        @@ -15,7 +15,7 @@
           }

           func refund(_ amount: Money) async throws {
        -    precondition(amount < order.total)
        +    precondition(amount <= order.total)
             log.info("refunding an order")
             try await gateway.send(Refund(order, amount))
           }
        """#)),
    Commit(
      id: "17d3b8e", date: "12 Mar", subject: "Add two replicas for the spring sale",
      patch: patch(
        #"""
        diff --git a/deploy/checkout.yaml b/deploy/checkout.yaml
        --- a/deploy/checkout.yaml
        +++ b/deploy/checkout.yaml
        @@ -1,5 +1,5 @@
         service: checkout
        -replicas: 4
        +replicas: 6
         env:
           GATEWAY_URL: https://pay.acme.example
           LOG_LEVEL: info
        """#)),
    Commit(
      id: "c92a6f4", date: "10 Mar", subject: "Move to the gateway's v2 API",
      patch: patch(
        #"""
        diff --git a/Sources/Payments/Gateway.swift b/Sources/Payments/Gateway.swift
        --- a/Sources/Payments/Gateway.swift
        +++ b/Sources/Payments/Gateway.swift
        @@ -1,9 +1,9 @@
         struct Gateway {
           let client: HTTPClient
        -  var timeout: Duration = .seconds(60)
        +  var timeout: Duration = .seconds(30)

           func send(_ request: Request) async throws -> Reply {
        -    var post = HTTPRequest(.post, "/v1/charges")
        +    var post = HTTPRequest(.post, "/v2/charges")
             post.body = try request.encoded()
             return try await client.run(post, timeout: timeout)
           }
        """#)),
    Commit(
      id: "5be07d1", date: "9 Mar", subject: "Log at info level in production",
      patch: patch(
        #"""
        diff --git a/deploy/checkout.yaml b/deploy/checkout.yaml
        --- a/deploy/checkout.yaml
        +++ b/deploy/checkout.yaml
        @@ -2,4 +2,4 @@
         replicas: 4
         env:
           GATEWAY_URL: https://pay.acme.example
        -  LOG_LEVEL: debug
        +  LOG_LEVEL: info
        """#)),
  ]

  private static func patch(_ text: String) -> Patch { (try? Patch(text)) ?? Patch(files: []) }
}
