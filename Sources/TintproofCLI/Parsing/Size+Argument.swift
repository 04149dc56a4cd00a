import Tintproof
import TintproofViews

extension Size {
  /// Reads the value of `--size`, such as `80x24`.
  init(argument: String) throws(Failure) {
    let parts = argument.filter { $0 != " " }
      .split(omittingEmptySubsequences: false, whereSeparator: "xX×".contains)
    guard parts.count == 2,
      parts.allSatisfy({ !$0.isEmpty && $0.allSatisfy { $0.isASCII && $0.isNumber } })
    else {
      throw Failure(
        "--size \(argument.quotedForMessage) is not a size", help: "write columns and rows: 80x24")
    }
    let limit = Frame.sizeLimit
    guard let width = Int(parts[0]), let height = Int(parts[1]),
      (1...limit.width).contains(width), (1...limit.height).contains(height)
    else {
      throw Failure(
        "--size \(argument.quotedForMessage) is out of range",
        help: "the limits are 1x1 and \(limit.width)x\(limit.height)")
    }
    self.init(width: width, height: height)
  }
}
