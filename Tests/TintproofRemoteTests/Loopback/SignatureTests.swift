import Foundation
import TestSupport
import Testing

extension Loopback {
  struct SignatureTests {
    @Test(arguments: [
      ("sed 's/#d9480f/#d9480e/' $SITE/acme.json", "changed after it was signed"),
      ("cat $SITE/globex.json", "signed for another tenant"),
      ("echo '<html>Sign in to the network</html>'", "not a signed theme"),
      ("tintproof publish themes -o s --key $KEYS/old --serial 4 >&2; cat s/acme.json", "older"),
      ("tintproof publish themes -o s --key $KEYS/new >&2; cat s/acme.json", "trusted key"),
    ])
    func aWrongFileIsRefusedEachTime(making script: String, cause: String) async throws {
      let customer = try await Customer.synced()
      try await customer.succeed("{ \(script); echo; } >file; mv file $SITE/acme.json")
      for _ in 1...2 { try await customer.expectFailure(1, cause) }
    }

    /// These are signed as the manual describes, without `publish`, which would reject them.
    @Test(arguments: [
      (##"{"light": {"text": "#eeeeee"}}"##, "tintproof-theme", "AA needs 4.5:1"),
      (#"{"extends": "themes/acme.json"}"#, "tintproof-theme", "cannot extend a path"),
      (#"{"extends": "mine"}"#, "tintproof-theme", #"no theme "mine""#),
      ("{}", "git", "changed after it was signed"),
    ])
    func aTrustedKeyIsNotEnough(theme: String, namespace: String, cause: String) async throws {
      let customer = try await Customer.synced()
      let payload = #"{"version": 1, "tenant": "acme", "serial": 9, "theme": \#(theme)}"#
      try customer.home.write("payload", payload)
      try customer.home.write(".config/tintproof/themes/mine.json", "{}")
      try await customer.succeed("ssh-keygen -Y sign -n \(namespace) -f $KEYS/old payload")
      let envelope: [String: Any] = [
        "version": 1, "payload": payload, "signatures": [try customer.home.read("payload.sig")],
      ]
      try customer.server.folder.write(
        "www/\(customer.site)/acme.json", bytes: JSONSerialization.data(withJSONObject: envelope))
      try await customer.expectFailure(1, cause)
    }

    @Test func aKeyCanBeRotated() async throws {
      let customer = try await Customer.synced()
      try await customer.publish("--key $KEYS/new --key $KEYS/old --serial 6")
      #expect(try await customer.succeed("tintproof sync co").contains("synced, serial 6"))
      try await customer.add(customer.url(), "--signer $KEYS/old.pub --signer $KEYS/new.pub")
      try await customer.publish("--key $KEYS/new --serial 7")
      #expect(try await customer.succeed("tintproof sync co").contains("synced, serial 7"))

      try await customer.add(customer.url(), "--signer $KEYS/old.pub")
      let outcome = try await customer.run("tintproof resolve --tenant acme")
      #expect(outcome.text.contains("cannot be used: the theme is not signed by a trusted key"))
    }

    @Test func aLogOnStandardErrorFollowsTheSyncAndSharesItsFile() async throws {
      let customer = try await Customer.synced()
      try await customer.succeed("{ echo before; tintproof sync co --log -; } >all 2>&1")
      let lines = try customer.home.read("all").split(separator: "\n")
      let records = lines.filter { $0.first == "{" }
      let others = lines.filter { $0.first != "{" }
      #expect(others == ["before", "✓ acme: up to date, serial 5"])
      #expect(records.contains { $0.contains(#""category":"remote""#) })
      let ids = Set(records.map { $0.firstMatch(of: /"correlation":"\w+"/)?.0 })
      #expect(ids.count == 1 && !ids.contains(nil))
    }

    @Test func aPastedAddressMayHaveSpacesAroundIt() async throws {
      let customer = try await Customer.synced()
      try await customer.add("' \(customer.url()) '")
      #expect(try await customer.succeed("tintproof sync co").contains("serial 5"))
    }

    @Test(arguments: [
      (##"echo '{"light": {"text": "#eee"}}' >themes/acme.json"##, 1, "AA needs 4.5:1"),
      (#"echo '{"acme": "forrest"}' >themes/tenants.json"#, 1, #"did you mean "forest""#),
      (#"echo '{"../a": "forest"}' >themes/tenants.json"#, 2, "cannot be a remote tenant's id"),
      ("rm themes/tenants.json", 2, "cannot read themes/tenants.json"),
      ("chmod 644 key", 2, "mode 600"), ("rm key", 2, "no such file"),
      (#"sed -i 's/$/\r/' key"#, 2, "end in CRLF"), ("truncate -s -1 key", 2, "its last newline"),
    ])
    func anErrorPublishesNothing(script: String, status: Int32, cause: String) async throws {
      let customer = try Customer()
      try await customer.succeed("cp $KEYS/old key; \(script)")
      let outcome = try await customer.run("tintproof publish themes -o out --key key")
      #expect(outcome.status == status)
      #expect(outcome.text.contains(cause))
      #expect(try await customer.succeed("find . -path './out*'") == "")
    }

    @Test(arguments: [
      ("-o $SITE", "add --force"), ("-o themes --force", "is not a published theme"),
      ("-o $SITE --force --serial 4", "clients would reject 4"),
    ])
    func publishingOverwritesOnlyWhatItShould(options: String, cause: String) async throws {
      let customer = try Customer()
      try await customer.publish()
      let before = try await customer.succeed("cat $SITE/* themes/* | cksum")
      let outcome = try await customer.run("tintproof publish themes --key $KEYS/old \(options)")
      #expect(outcome.text.contains(cause))
      #expect(try await customer.succeed("cat $SITE/* themes/* | cksum") == before)
    }

    @Test(arguments: [("INT", 130), ("TERM", 143)])
    func anInterruptedSigningLeavesNothing(signal: String, status: Int) async throws {
      let customer = try Customer()
      // The shell writes the stand-in. Were it open here, another test's child could inherit it, and
      // a file that is open for writing cannot be run.
      let said = try await customer.succeed(
        """
        mkdir bin tmp; printf '#!/bin/sh\\ntouch ~/asked; exec sleep 20' >bin/ssh-keygen
        chmod +x bin/*; export PATH=~/bin:$PATH TMPDIR=~/tmp
        env --default-signal tintproof publish themes -o out --key $KEYS/old &
        until [ -e asked ]; do kill -0 $!; sleep .05; done
        before=$(find tmp -type f | wc -l)
        { kill -\(signal) $!; wait $! || echo $? $before; } 2>/dev/null
        find . -path './tmp/*' -o -path './out*'
        """)
      #expect(said == "\(status) 2\n")
    }
  }
}
