// Apple's platforms have no separate FoundationEssentials module. Other targets import this one, so
// that the choice is made in one place.
//
// The core, the log and the UI targets must not depend on it. Linking FoundationEssentials raises a
// small static program's start-up from 2.5 to 4.8 million instructions, and its size from 6 to 14 MB.
#if canImport(FoundationEssentials)
  @_exported import FoundationEssentials
#else
  @_exported import Foundation
#endif
