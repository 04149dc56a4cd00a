import Foundation
import TestSupport
import Testing

extension Loopback {
  struct TokenTests {
    @Test func aTokenFollowsARedirectOnlyOnItsOwnHost() async throws {
      var customer = try Customer()
      try await customer.publish()
      customer.variables["TINTPROOF_TOKEN_CO"] = Server.token + "\n"
      for path in ["/to-self", "/to-other"] {
        try await customer.add(customer.url(path))
        try await customer.succeed("tintproof sync co --tenant acme")
      }
      let main = customer.server.main.number
      let other = customer.server.other.number
      let bearer = "Bearer \(Server.token)"
      #expect(
        try await customer.server.requests(for: customer.site, expecting: 4) == [
          "\(main) 302 \(bearer)", "\(main) 200 \(bearer)", "\(main) 307 \(bearer)", "\(other) 200",
        ])
    }

    @Test func aTokenIsInNoFileArgumentOrMessage() async throws {
      var customer = try await Customer.synced()
      try await customer.add(customer.url("/private"))
      try await customer.succeed(
        """
        mkdir bin; for name in curl ssh-keygen; do
          printf '#!/bin/sh\\n{ echo "$0 $*"; env; } >>~/calls; exec %s "$@"' $(which $name) >bin/$name
        done; chmod +x bin/*
        """)
      for (token, reply) in [("s3cr-wrong", "not accept the token in"), (Server.token, "✓ acme")] {
        customer.variables["TINTPROOF_TOKEN_CO"] = token
        try await customer.succeed("PATH=~/bin:$PATH tintproof sync co --log log &>said || true")
        #expect(try customer.home.read("said").contains(reply))
        #expect(try await customer.run("grep -rl s3cr .").text == "")
      }
      #expect(try customer.home.read("calls").contains("bin/curl -q"))
      #expect(try customer.home.read("log").contains("unauthorized"))
    }

    @Test(
      .enabled(
        if: ["dbus-run-session", "gnome-keyring-daemon", "secret-tool"].allSatisfy(Checkout.canRun))
    )
    func theKeyringKeepsRemotesAndAccountsApart() async throws {
      var customer = try await Customer.synced()
      try await customer.add(customer.url("/private"))
      customer.variables["SECRET"] = Server.token
      // With no folder of services, this bus cannot start a keyring or a dialog by itself.
      try customer.home.write(
        "bus.conf",
        """
        <busconfig><type>session</type><listen>unix:dir=\(customer.home.path)</listen>
        <policy context="default"><allow own="*"/><allow send_destination="*"/>
        <allow receive_sender="*"/></policy></busconfig>
        """)
      try customer.home.write(
        "session",
        """
        gnome-keyring-daemon --foreground --unlock --components=secrets < <(printf pw) &>/dev/null &
        trap "kill $!" EXIT
        for _ in {1..600}; do secret-tool store --label=up up up <<<up 2>/dev/null && break; sleep .05; done
        say() { tintproof "$@" 2>&1 | head -n 1; }
        trust="--signer $KEYS/old.pub --ca $KEYS/authority.pem --force"
        echo "$SECRET" | say login co --account ann
        echo wrong | say login co
        say sync co --account ann; say sync co; say sync co --account bob
        grep -rlF "$SECRET" .
        say logout co; say logout co; say sync co --account ann
        tintproof remote add two \(customer.url("/private")) $trust 2>/dev/null
        say sync two --tenant acme --account ann
        echo "$SECRET" | say login two; say remote remove two
        tintproof remote add two \(customer.url("/private")) $trust 2>/dev/null
        say sync two --tenant acme
        dbus-send --print-reply --dest=org.freedesktop.secrets /org/freedesktop/secrets \
          org.freedesktop.Secret.Service.Lock array:objpath:/org/freedesktop/secrets/collection/login >/dev/null
        say sync co --account ann; say logout co --account ann
        """)
      let said = try await customer.succeed(
        "dbus-run-session --config-file bus.conf -- bash session 2>/dev/null")
      #expect(
        said.replacing(customer.server.main.address, with: "HOST") == """
          Logged in to co as ann. The next sync tries the token.
          Logged in to co. The next sync tries the token.
          ✓ acme: up to date, serial 5
          error: HOST does not accept the token in the keyring (HTTP 401)
          error: HOST wants a token (HTTP 401)
          Logged out of co.
          You were not logged in to co.
          ✓ acme: up to date, serial 5
          error: HOST wants a token (HTTP 401)
          Logged in to two. The next sync tries the token.
          Removed two.
          error: HOST wants a token (HTTP 401)
          error: HOST wants a token (HTTP 401), and the keyring is locked
          error: the keyring is locked

          """)
    }

    @Test func withNoKeyringLoginPointsToTheVariable() async throws {
      let customer = try Customer()
      try await customer.add(customer.url())
      let outcome = try await customer.run("echo abc | tintproof login co")
      #expect(outcome.text.contains("set TINTPROOF_TOKEN_CO"))
      #expect(outcome.status == 2)
    }
  }
}
