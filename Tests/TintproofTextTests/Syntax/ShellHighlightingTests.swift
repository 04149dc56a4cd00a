import Testing
import TintproofText

struct ShellHighlightingTests {
  @Test func commands() {
    expectHighlighting(
      .shell,
      #"""
      c‹#!/bin/sh›
      k‹if› f‹test› -f done; k‹then› p‹NAME›=a f‹make› if o‹|› f‹tee› log o‹>&›2; k‹fi›
      k‹for› name k‹in› a in; k‹do› f‹cp› a \
        b; k‹done›
      """#)
  }

  @Test func numberSignsThatAreNotComments() {
    expectHighlighting(
      .shell,
      ##"""
      f‹echo› p‹$#› p‹${#name}› p‹${name##*/}› a#b \# s‹"#"›# c‹# it's›
      """##)
  }

  @Test func quotes() {
    expectHighlighting(
      .shell,
      #"""
      f‹echo› \' s‹'a\'› s‹$'\''› s‹"\$a ›p‹$b›s‹ ›o‹$(›f‹cat› s‹")"›o‹)›s‹ ›o‹`›f‹pwd›o‹`›
      s‹# ›p‹${a:-it's}›s‹"› p‹${a:-›s‹"}"›p‹}›
      """#)
  }

  @Test func caseInsideASubstitution() {
    expectHighlighting(
      .shell,
      """
      f‹echo› s‹"›o‹$(›k‹case› a k‹in› *) f‹pwd›;; k‹esac›o‹)›s‹"›
      """)
  }

  @Test func hereDocuments() {
    expectHighlighting(
      .shell,
      #"""
      f‹cat› o‹<<›s‹ONE› o‹<<-› s‹'T O'› o‹|› f‹sort›
      s‹it's ›p‹$HOME›
      s‹ ONE›
      s‹ONE›
      s‹$HOME›
      s‹\#tT O›
      f‹pwd›
      """#)
  }

  @Test func shiftsAndHereStringsAreNotHereDocuments() {
    expectHighlighting(
      .shell,
      """
      f‹echo› o‹$(›(a o‹<<› b)o‹)› o‹<<<› word
      ((a o‹<<› b))
      f‹pwd›
      """)
  }
}
