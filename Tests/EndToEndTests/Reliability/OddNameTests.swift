import TestSupport
import Testing

// Other systems refuse file names that are not UTF-8.
#if os(Linux)
  /// Arguments, variables and folder entries in Latin-1.
  struct OddNameTests {
    @Test(arguments: [
      #"tintproof new x --brand red -o $'out\xe9.json' && test -s $'out\xe9.json'"#,
      #"ln -s $'to\xe9' link; tintproof resolve forest -o link && test -s $'to\xe9'"#,
      #"echo {} >$'b\xe9.json'; tintproof validate b*.json --format sarif | grep '"b%E9.json"'"#,
      #"tintproof list --log $'a\xe9/log' && test -s $'a\xe9/log'"#,
      #"""
      export XDG_CONFIG_HOME=$HOME/$'c\xe9'; mkdir -p "$XDG_CONFIG_HOME/tintproof/themes"
      echo {} >"$XDG_CONFIG_HOME/tintproof/themes/mine.json"; tintproof validate mine
      """#,
      #"""
      V=$'v\xe9' tintproof audit -- sh -c 'printf %s "$V$0" >got; echo words' $'a\xe9'
      test "$(cat got)" = $'v\xe9a\xe9'
      """#,
    ])
    func theBytesAreUsedAsTheyAre(script: String) async throws {
      let (ending, output) = try await Shell().run(script)
      #expect(ending == .exit(0), "\(output)")
    }

    @Test func aThemeInAFolderIsCheckedWhateverItsName() async throws {
      let (ending, output) = try await Shell().run(
        ##"""
        mkdir t; echo {} >t/$'caf\xef\xbf\xbd.json'
        echo '{ "id": "pale", "light": { "text": "#eee" } }' >t/$'caf\xe9.json'
        tintproof validate t
        """##)
      #expect(ending == .exit(1) && output.contains("✗ pale"), "\(output)")
    }

    @Test func anIDMustBeText() async throws {
      let (ending, output) = try await Shell().run(#"tintproof new $'caf\xe9' --brand red"#)
      #expect(ending == .exit(2) && output.contains("not \"caf\u{fffd}\""), "\(output)")
    }
  }
#endif
