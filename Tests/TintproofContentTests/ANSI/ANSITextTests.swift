import Observation
import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct ANSITextTests {
  @Observable
  fileprivate final class Build {
    var output: ANSIOutput
    var text: String = ""

    init(lines: Range<Int> = 0..<0, lineLimit: Int? = nil) {
      output = ANSIOutput(lineLimit: lineLimit)
      write(lines)
    }

    func write(_ lines: Range<Int>) {
      for number in lines { output.append("\u{1B}[32mstep\u{1B}[m \(number)\n") }
    }
  }

  private struct Log: View {
    let build: Build

    var body: some View { ANSIText(build.output) }
  }

  private struct StringLog: View {
    let build: Build

    var body: some View { ANSIText(build.text) }
  }

  private func screen(_ build: Build, width: Int = 14) -> TestScreen {
    TestScreen(Log(build: build), size: Size(width: width, height: 3))
  }

  /// The rows without the scroll bar.
  private func rows(_ screen: TestScreen) -> [String] {
    screen.frame.lines.map { $0.dropLast(2).split(separator: " ").joined(separator: " ") }
  }

  @Test func wrapsLongLinesAndExpandsTabs() {
    let view = ANSIText("a\tb\n\u{1B}[31m0123456789ab\n123456789日本")
    #expect(view.fittingHeight(width: 10) == 5)
    let frame = view.rendered(size: Size(width: 10, height: 5))
    #expect(frame.text == "a       b\n0123456789\nab\n123456789\n日本\n")
  }

  @Test func takesOnlyItsOwnRowsWhereThereIsRoom() {
    let view = VStack {
      ANSIText("one\ntwo\n")
      Text("after")
    }
    #expect(view.rendered(size: Size(width: 10, height: 4)).text == "one\ntwo\nafter\n\n")
  }

  @Test func followsTheEndUntilTheReaderScrollsUp() {
    let build = Build(lines: 0..<2)
    let screen = screen(build)
    #expect(rows(screen) == ["step 0", "step 1", ""])
    build.write(2..<600)
    #expect(rows(screen) == ["step 597", "step 598", "step 599"])
    screen.press(.up)
    build.write(600..<610)
    #expect(rows(screen).last == "step 598")
    screen.press(.end)
    build.write(610..<611)
    #expect(rows(screen).last == "step 610")
    #expect(screen.focused?.label == "Program output")
  }

  @Test func canStartAtTheTop() {
    let view = ANSIText(Build(lines: 0..<9).output).followsEnd(false)
    #expect(rows(TestScreen(view, size: Size(width: 14, height: 3))).first == "step 0")
  }

  @Test func theReaderKeepsTheirPlaceWhileOldLinesAreDropped() {
    let build = Build(lines: 0..<20, lineLimit: 20)
    // In six columns, each line from the tenth on takes two rows.
    let screen = screen(build, width: 8)
    screen.press(.up)
    #expect(rows(screen) == ["step 1", "8", "step 1"])
    for number in 20..<36 {
      build.write(number..<number + 1)
      #expect(rows(screen) == ["step 1", "8", "step 1"])
    }
    screen.press(.home)
    #expect(rows(screen) == ["step 1", "6", "step 1"])
  }

  @Test func aProgressBarIsDrawnInPlace() {
    let build = Build(lines: 0..<1)
    let screen = screen(build)
    build.output.append("uploading the image")
    #expect(screen.text == "step 0\nuploading the\nimage\n")
    build.output.append("\r\u{1B}[Kdone")
    #expect(screen.text == "step 0\ndone\n\n")
  }

  @Test func otherOutputReplacesWhatWasShown() {
    let build = Build(lines: 0..<900, lineLimit: 300)
    let screen = screen(build)
    #expect(rows(screen).last == "step 899")
    build.output = ANSIOutput("again")
    #expect(screen.text == "again\n\n\n")
  }

  @Test func aStringCanChange() {
    let build = Build()
    let screen = TestScreen(StringLog(build: build), size: Size(width: 4, height: 3))
    build.text = "a\nb"
    #expect(screen.text == "a\nb\n\n")
    build.text = "a long\nb"
    #expect(screen.text == "a lo\nng\nb\n")
  }

  @Test func runsFromTheLeftInEveryLanguage() {
    let frame = ANSIText("ls -l").rendered(
      size: Size(width: 8, height: 1), options: ViewOptions(locale: "ar"))
    #expect(frame.text == "ls -l\n")
  }

  @Test(arguments: [-1, 0, 1, 2, 3])
  func survivesTinySizes(length: Int) {
    let frame = ANSIText("\u{1B}[41m日本\tlong line\nmore\nand more")
      .rendered(size: Size(width: length, height: length))
    #expect(frame.lines.allSatisfy { $0.cellWidth == length })
  }

  @Test func aCharacterOverwritesAsManyCellsAsItIsDrawnIn() {
    for character in "é→─✓⠋ｱЖ…あア漢한Ａ。𠀀✅🚀🇩🇪⚠⚠️" {
      #expect(ANSIOutput("abc\r\(character)").text.cellWidth == 3, "\(character)")
    }
  }
}
