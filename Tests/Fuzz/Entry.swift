// libFuzzer's entry points. `.ci/fuzz` builds this folder, which is not a target of the package.
import Foundation

private let environment: [String: String] = ProcessInfo.processInfo.environment

private let chosen: FuzzTarget = {
  let name = environment["TINTPROOF_FUZZ_TARGET"]
  guard let target = FuzzTarget.all.first(where: { $0.name == name }) else {
    let names = FuzzTarget.all.map(\.name).joined(separator: ", ")
    FileHandle.standardError.write(Data("error: the fuzz targets are \(names)\n".utf8))
    exit(2)
  }
  return target
}()

/// Lists the targets if none is chosen, and otherwise writes the chosen one's seeds.
@_cdecl("LLVMFuzzerInitialize")
public func prepare(_: UnsafeRawPointer, _: UnsafeRawPointer) -> CInt {
  guard environment["TINTPROOF_FUZZ_TARGET"] != nil else {
    for target in FuzzTarget.all { print(target.name) }
    exit(0)
  }
  let seeds = chosen.seeds()
  guard let folder = environment["TINTPROOF_FUZZ_CORPUS"] else { return 0 }
  for (number, seed) in seeds.enumerated() {
    let path = "\(folder)/seed-\(number)"
    require(FileManager.default.createFile(atPath: path, contents: Data(seed)), "\(path) is saved")
  }
  return 0
}

@_cdecl("LLVMFuzzerTestOneInput")
public func test(_ start: UnsafePointer<UInt8>?, _ count: Int) -> CInt {
  chosen.run(Array(UnsafeBufferPointer(start: start, count: count)))
  return 0
}
