import Testing
import TintproofText

struct CodeLanguageTests {
  @Test(arguments: CodeLanguage.all) func isFoundByItsOwnName(language: CodeLanguage) {
    #expect(CodeLanguage(name: language.name) == language)
    #expect(CodeLanguage(name: language.name.uppercased()) == language)
  }

  @Test(arguments: [
    ("js", "JavaScript"), ("tsx", "TypeScript"), ("yml", "YAML"), ("bash", "Shell"),
    ("rust,no_run", "Rust"), (" py title=\"app.py\"", "Python"), ("js{1,3}", "JavaScript"),
    ("", nil), ("cobol", nil), ("c++", nil),
  ])
  func findsNames(name: String, expected: String?) {
    #expect(CodeLanguage(name: name)?.name == expected)
  }

  @Test(arguments: [
    ("src/main.rs", "Rust"), ("types.d.ts", "TypeScript"), ("SCHEMA.SQL", "SQL"),
    ("home/.bashrc", "Shell"), ("Cargo.lock", "TOML"), ("Package.resolved", "JSON"),
    ("go", nil), ("three.js/LICENSE", nil), ("notes.", nil), ("", nil),
  ])
  func findsFileNames(path: String, expected: String?) {
    #expect(CodeLanguage(fileName: path)?.name == expected)
  }

  @Test(arguments: [
    ("#!/bin/sh", "Shell"), ("#! /bin/bash -eu\r\n", "Shell"),
    ("\u{FEFF}#!/usr/bin/env python3.12", "Python"),
    ("#!/usr/bin/env -S NO_COLOR=1 deno run", "TypeScript"), ("#!/usr/bin/perl", nil),
    ("#!/usr/bin/env\nbash", nil), ("#!", nil), ("# bash", nil),
  ])
  func findsInterpreters(line: String, expected: String?) {
    #expect(CodeLanguage(firstLine: line)?.name == expected)
  }
}
