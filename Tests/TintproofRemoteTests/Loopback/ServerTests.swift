import Foundation
import TestSupport
import Testing

extension Loopback {
  struct ServerTests {
    @Test func aSyncedTenantWorksInEveryCommandWithNoServer() async throws {
      let customer = try await Customer.synced()
      let nobody = try ReservedPort()
      try await customer.add("https://\(nobody.address)")
      try await customer.expectFailure(2, "cannot connect to \(nobody.address)")
      for command in ["resolve", "export --to css", "render overview --format svg"] {
        #expect(
          try await customer.succeed("tintproof \(command) --tenant acme").contains("#d9480f"))
      }
      #expect(try await customer.succeed("tintproof validate --tenant acme").contains("✓ acme"))
      let terminal = try PseudoTerminal(
        [Checkout.product("tintproof"), "--tenant", "acme"], home: customer.home)
      try await waitUntil("the studio") { terminal.output.contains("Overview") }
      try await waitUntil("the tenant in its header") { terminal.output.contains("acme") }

      try await customer.succeed("tintproof remote remove co")
      #expect(try await customer.run("tintproof resolve --tenant acme").status == 2)
      #expect(try await customer.succeed("find .cache -type f") == "")
    }

    @Test func asksOnlyForChangesAndSeesOneMadeInTheSameSecond() async throws {
      let customer = try await Customer.synced()
      #expect(try await customer.succeed("tintproof sync co") == "✓ acme: up to date, serial 5\n")
      try customer.brand("#1864ab")
      try await customer.publish("--key $KEYS/old --serial 6")
      #expect(try await customer.succeed("tintproof sync co") == "✓ acme: synced, serial 6\n")
      #expect(try await customer.primary == "#1864ab\n")
      let requests = try await customer.server.requests(for: customer.site, expecting: 3)
      #expect(requests.map { $0.suffix(3) } == ["200", "304", "200"])
    }

    @Test func pinsComeOnTopOfTheCertificate() async throws {
      let customer = try await Customer.synced()
      let right = "--pin $(cat $KEYS/server.pin)"
      let spare = "--pin $(cat $KEYS/spare.pin)"
      try await customer.add(customer.url(), "--signer $KEYS/old.pub \(spare)")
      try await customer.expectFailure(1, "matches none of the remote's pins")
      for pins in ["\(spare) \(right)", "\(right) \(spare)"] {
        try await customer.add(customer.url(), "--signer $KEYS/old.pub \(pins)")
        try await customer.succeed("tintproof sync co")
      }
      try customer.home.write(".curlrc", "insecure\n")
      try await customer.add(customer.url(), "--signer $KEYS/old.pub \(right) --ca $KEYS/spare.pem")
      try await customer.expectFailure(1, "is not trusted")
    }

    @Test(arguments: [
      ("/to-http", 1, "not plain HTTPS", 1), ("/loop", 1, "more than 5 times", 6),
      ("/private", 2, "wants a token (HTTP 401)", 1), ("/nowhere", 2, "(HTTP 404)", 1),
      ("/busy", 2, "too many requests (HTTP 429)", 3), ("/swamped", 2, "a wait of 3600 s", 1),
    ])
    func aBadReplyIsNamed(path: String, status: Int32, cause: String, requests: Int) async throws {
      let customer = try await Customer.synced()
      try await customer.add(customer.url(path))
      try await customer.expectFailure(status, cause)
      let seen = try await customer.server.requests(for: customer.site, expecting: 1 + requests)
      #expect(
        seen.map { $0.prefix { $0 != " " } }
          == Array(repeating: "\(customer.server.main.number)", count: 1 + requests))
    }

    @Test func aStalledReplyTimesOut() async throws {
      let customer = try await Customer.synced()
      try await customer.add(customer.url("/stalled"))
      try await customer.expectFailure(
        2, "did not finish its reply in 0.5 s", options: "--timeout 0.5")
    }

    @Test func anOversizedReplyIsCutOffWithOrWithoutALength() async throws {
      let customer = try await Customer.synced()
      try await customer.succeed("head -c 3000000 /dev/zero | tr '\\0' ' ' >>$SITE/acme.json")
      for path in ["", "/chunked"] {
        try await customer.add(customer.url(path))
        try await customer.expectFailure(1, "larger than the limit")
      }
    }

    @Test func aMissingProgramIsNamedWithItsPackage() async throws {
      let customer = try await Customer.synced()
      try await customer.succeed("mkdir bin; ln -s $(which tintproof) bin")
      for (command, package) in [
        ("sync co --tenant globex", "the package curl"), ("login co <<<abc", "libsecret-tools"),
        ("publish themes -o out --key $KEYS/old", "openssh-client"),
      ] {
        let outcome = try await customer.run("PATH=$HOME/bin; tintproof \(command)")
        #expect(outcome.text.contains("help: install \(package)"))
        #expect(outcome.status == 2)
      }
    }
  }
}
