import Foundation
import TestSupport
import TintproofLog

let sampleLog = Checkout.root + "/Tests/Fixtures/Release1/log.jsonl"

/// 2026-03-02T09:41:07Z, from `date -u -d … +%s`.
let sampleTime = LogTime(microseconds: 1_772_444_467_000_000)

func record(_ message: String, after delay: Duration = .zero) -> LogRecord {
  LogRecord(time: sampleTime.advanced(by: delay), level: .info, category: "app", message: message)
}

extension LogReader {
  func rest() throws -> [LogRecord] { try tail(.max) }
}

/// What a program prints, or nil if it fails.
func output(of words: String...) throws -> String? {
  let process = Process()
  let pipe = Pipe()
  process.executableURL = URL(filePath: "/usr/bin/env")
  process.arguments = words
  process.standardOutput = pipe
  try process.run()
  let data = pipe.fileHandleForReading.readDataToEndOfFile()
  process.waitUntilExit()
  return process.terminationStatus == 0 ? String(decoding: data, as: UTF8.self) : nil
}
