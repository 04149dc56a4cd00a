import TintproofRender
import TintproofViews

/// Watches the frames of a running program, and finds the one that it comes to rest on.
struct Stillness {
  /// A program that never sleeps is at rest if it works this long without changing the screen.
  private static let busyLimit: Duration = .seconds(1)
  /// A blinking cursor changes one character, which may be wide.
  private static let blinkingCellLimit: Int = 2

  /// How long the program must sleep without changing the screen.
  private let quietTime: Duration
  /// The last four different frames, oldest first.
  private var frames: [Frame]
  private var lastChange: ProgramClock

  init(_ frame: Frame, clock: ProgramClock, quietTime: Duration) {
    self.quietTime = quietTime
    frames = [frame]
    lastChange = clock
  }

  mutating func observe(_ frame: Frame, clock: ProgramClock) {
    guard frames.last?.looks(like: frame) != true else { return }
    frames = frames.suffix(3) + [frame]
    lastChange = clock
  }

  /// The frame that the program rests on, or nil if it may still change.
  func restingFrame(at clock: ProgramClock) -> Frame? {
    let hasSlept = !clock.isBusy && clock.idleTime - lastChange.idleTime >= quietTime
    let hasWorked = clock.busyTime - lastChange.busyTime >= Self.busyLimit
    return hasSlept || hasWorked ? frames.last : frameWithBlinkingCursorOn
  }

  /// Some toolkits blink a cursor by redrawing it. Taking the same phase makes every run agree.
  private var frameWithBlinkingCursorOn: Frame? {
    guard frames.count == 4, frames[0].looks(like: frames[2]), frames[1].looks(like: frames[3]),
      frames[0].size == frames[1].size
    else { return nil }
    let changed = zip(frames[0].styledCells, frames[1].styledCells).count { $0 != $1 }
    guard changed <= Self.blinkingCellLimit else { return nil }
    // Comparing the text only breaks a tie, in a way that does not depend on the order.
    return frames.max { (Self.detail(of: $0), $0.ansi) < (Self.detail(of: $1), $1.ansi) }
  }

  /// A number that is higher while a cursor shows, as a style, a glyph or the terminal's own.
  private static func detail(of frame: Frame) -> Int {
    let cells = frame.styledCells
    return zip(cells, cells.dropFirst()).count { $0.style != $1.style }
      + cells.count { $0.character != " " } + (frame.cursor == nil ? 0 : 1)
  }
}
