// The C library has a different module name on each platform. Other targets import this one, so
// that a new platform is added in one place.
#if canImport(Glibc)
  @_exported import Glibc
#elseif canImport(Musl)
  @_exported import Musl
#elseif canImport(Darwin)
  @_exported import Darwin
#endif
