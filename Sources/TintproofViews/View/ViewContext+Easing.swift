extension ViewContext {
  /// A number that follows `target` smoothly, fast at first and then slowing down.
  ///
  /// It asks for frames until it arrives. It is at `target` in the view's first frame, with reduced
  /// motion, and if `duration` is zero. A view has one such number.
  ///
  /// ```swift
  /// @MainActor func openness(_ isOpen: Bool, in context: ViewContext) -> Double {
  ///   context.eased(isOpen ? 1 : 0, over: context.theme.motion.normal)
  /// }
  /// ```
  public func eased(_ target: Double, over duration: Duration) -> Double {
    let easing = state(Easing(at: target, firstFrame: host.frameNumber)).value
    let isInstant = environment.reducesMotion || easing.firstFrame == host.frameNumber
    let value = easing.value(toward: target, at: time, over: isInstant ? .zero : duration)
    if easing.isMoving { redraw(after: Easing.frameInterval) }
    return value
  }
}

@MainActor
private final class Easing {
  static let frameInterval: Duration = .milliseconds(16)

  let firstFrame: Int
  private var origin: Double
  private var target: Double
  private var start: Duration = .zero

  init(at value: Double, firstFrame: Int) {
    self.firstFrame = firstFrame
    origin = value
    target = value
  }

  var isMoving: Bool { origin != target && (target - origin).isFinite }

  /// A new target is approached from wherever the number is, so a reversal does not jump.
  func value(toward newTarget: Double, at time: Duration, over duration: Duration) -> Double {
    if newTarget != target {
      origin = value(at: time, over: duration)
      target = newTarget
      start = time
    }
    if time - start >= duration { origin = target }
    return value(at: time, over: duration)
  }

  private func value(at time: Duration, over duration: Duration) -> Double {
    guard isMoving, duration > max(time - start, .zero) else { return target }
    let remaining = 1 - (time - start) / duration
    return target + (origin - target) * remaining * remaining
  }
}
