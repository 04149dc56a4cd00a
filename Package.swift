// swift-tools-version: 6.2

import PackageDescription

// These use functions that the ncurses of macOS lacks. Curses+macOS.swift takes their place.
#if os(macOS)
  let unusedTerminalFiles: [String] = ["Curses", "CursesRenderer", "CursesStyleCache", "RowWriter"]
    .map { "FullScreen/\($0).swift" }
#else
  let unusedTerminalFiles: [String] = []
#endif

let package: Package = Package(
  name: "Tintproof",
  platforms: [.macOS(.v15)],
  products: [
    .executable(name: "tintproof", targets: ["TintproofCLI"]),
    .executable(name: "tintproof-demo", targets: ["TintproofDemoApp"]),
    .executable(name: "tintproof-bench-screen", targets: ["ScreenBenchmark"]),
    .library(name: "Tintproof", targets: ["Tintproof"]),
    .library(name: "TintproofFormats", targets: ["TintproofFormats"]),
    .library(name: "TintproofLog", targets: ["TintproofLog"]),
    .library(name: "TintproofRemote", targets: ["TintproofRemote"]),
    // The API check sees only the modules that a product names, so the re-exported ones are here.
    .library(
      name: "TintproofUI",
      targets: [
        "TintproofUI", "TintproofComponents", "TintproofContent", "TintproofRender",
        "TintproofText", "TintproofViews",
      ]),
    .library(name: "TintproofCatalog", targets: ["TintproofCatalog"]),
    .library(name: "TintproofTesting", targets: ["TintproofTesting"]),
  ],
  targets: [
    // Base
    .target(name: "TintproofJSON"),
    .target(name: "TintproofUnicode"),
    .target(name: "TintproofText", dependencies: ["TintproofUnicode"]),
    .target(name: "TintproofLibc"),
    .target(name: "TintproofFoundation"),
    .target(name: "TintproofSystem", dependencies: ["TintproofLibc"]),
    .systemLibrary(name: "CNcurses", providers: [.apt(["libncursesw5-dev"])]),

    // Core
    .target(
      name: "Tintproof",
      dependencies: ["TintproofJSON", "TintproofLibc", "TintproofSystem", "TintproofUnicode"]),
    .target(
      name: "TintproofFormats",
      dependencies: [
        "Tintproof", "TintproofFoundation", "TintproofJSON", "TintproofLibc", "TintproofSystem",
      ]),
    .target(
      name: "TintproofLog", dependencies: ["TintproofJSON", "TintproofLibc", "TintproofSystem"]),
    .target(
      name: "TintproofThemeLog", dependencies: ["Tintproof", "TintproofLog", "TintproofSystem"]),
    .target(
      name: "TintproofRemote",
      dependencies: [
        "Tintproof", "TintproofFoundation", "TintproofJSON", "TintproofLog", "TintproofSystem",
      ]),

    // UI. A target without package access proves that the public API is enough to write it.
    .target(name: "TintproofViews", dependencies: ["Tintproof", "TintproofUnicode"]),
    .target(
      name: "TintproofComponents",
      dependencies: ["Tintproof", "TintproofLibc", "TintproofLog", "TintproofViews"],
      packageAccess: false),
    .target(
      name: "TintproofContent",
      dependencies: [
        "Tintproof", "TintproofComponents", "TintproofLibc", "TintproofText", "TintproofViews",
      ]),
    .target(name: "TintproofRender", dependencies: ["Tintproof", "TintproofViews"]),
    .target(name: "TintproofVT", dependencies: ["Tintproof", "TintproofViews"]),
    .target(
      name: "TintproofTerminal",
      dependencies: [
        "CNcurses", "Tintproof", "TintproofLibc", "TintproofLog", "TintproofRender",
        "TintproofSystem", "TintproofViews", "TintproofVT",
      ],
      exclude: unusedTerminalFiles,
      linkerSettings: [
        .linkedLibrary("ncursesw", .when(platforms: [.linux])),
        .linkedLibrary("tinfo", .when(platforms: [.linux])),
        .linkedLibrary("ncurses", .when(platforms: [.macOS])),
      ]),
    .target(
      name: "TintproofUI",
      dependencies: [
        "Tintproof", "TintproofComponents", "TintproofContent", "TintproofLibc", "TintproofRender",
        "TintproofSystem", "TintproofTerminal", "TintproofText", "TintproofViews",
      ]),
    .target(
      name: "TintproofTesting",
      dependencies: ["Tintproof", "TintproofRender", "TintproofSystem", "TintproofViews"]),

    // Apps
    .target(name: "TintproofDemo", dependencies: ["TintproofUI"], packageAccess: false),
    .executableTarget(
      name: "TintproofDemoApp", dependencies: ["TintproofDemo", "TintproofUI"], packageAccess: false
    ),
    .target(
      name: "TintproofCatalog", dependencies: ["TintproofDemo", "TintproofLog", "TintproofUI"],
      packageAccess: false
    ),
    .target(
      name: "TintproofStudio",
      dependencies: [
        "Tintproof", "TintproofCatalog", "TintproofFormats", "TintproofJSON", "TintproofLog",
        "TintproofSystem", "TintproofThemeLog", "TintproofUI",
      ]),
    .target(
      name: "TintproofAudit",
      dependencies: [
        "Tintproof", "TintproofFormats", "TintproofJSON", "TintproofRender", "TintproofSystem",
        "TintproofViews", "TintproofVT",
      ]),
    .executableTarget(
      name: "TintproofCLI",
      dependencies: [
        "Tintproof", "TintproofAudit", "TintproofCatalog", "TintproofFormats",
        "TintproofFoundation", "TintproofJSON", "TintproofLibc", "TintproofLog", "TintproofRemote",
        "TintproofRender", "TintproofStudio", "TintproofSystem", "TintproofTerminal",
        "TintproofThemeLog", "TintproofUI", "TintproofViews",
      ]),

    // Tests
    .target(name: "TestSupport", dependencies: ["TintproofSystem"], path: "Tests/TestSupport"),
    tests(of: "TintproofJSON"),
    tests(of: "TintproofText"),
    tests(of: "TintproofSystem"),
    tests(of: "Tintproof", with: ["TintproofJSON"]),
    tests(of: "TintproofFormats"),
    tests(of: "TintproofRemote", with: ["TintproofCLI"]),
    tests(of: "TintproofLog"),
    tests(of: "TintproofViews", with: ["TintproofTesting"]),
    tests(of: "TintproofComponents", with: ["TintproofTesting", "TintproofUI"]),
    tests(of: "TintproofContent", with: ["TintproofTesting", "TintproofUI"]),
    tests(of: "TintproofRender"),
    tests(of: "TintproofVT"),
    .executableTarget(
      name: "TerminalProbe",
      dependencies: [
        "TestSupport", "Tintproof", "TintproofLog", "TintproofTerminal", "TintproofViews",
      ],
      path: "Tests/TerminalProbe"),
    tests(of: "TintproofTerminal", with: ["TerminalProbe"]),
    tests(of: "TintproofTesting", with: ["TintproofUI"]),
    tests(of: "TintproofDemo", with: ["TintproofTesting", "TintproofUI"]),
    tests(of: "TintproofCatalog", with: ["TintproofTesting"]),
    tests(of: "TintproofStudio", with: ["TintproofTesting"]),
    tests(of: "TintproofAudit"),
    tests(of: "TintproofCLI", with: ["TintproofTesting"]),
    .testTarget(
      name: "EndToEndTests", dependencies: ["TestSupport", "TintproofCLI", "TintproofDemoApp"]),
    .testTarget(
      name: "DocumentationTests", dependencies: ["TestSupport", "TintproofCLI", "TintproofTesting"]),
    .target(name: "AllocationCounter", path: "Tests/Benchmarks/AllocationCounter"),
    .executableTarget(
      name: "CoreBenchmark", dependencies: ["AllocationCounter", "TestSupport", "Tintproof"],
      path: "Tests/Benchmarks/Core"),
    .executableTarget(
      name: "LogBenchmark", dependencies: ["AllocationCounter", "TintproofLog"],
      path: "Tests/Benchmarks/Log",
      packageAccess: false),
    .executableTarget(
      name: "ScreenBenchmark", dependencies: ["TintproofUI"], path: "Tests/Benchmarks/Screen",
      packageAccess: false),
    .executableTarget(
      name: "ContentBenchmark", dependencies: ["TintproofUI"], path: "Tests/Benchmarks/Content",
      packageAccess: false),
    .executableTarget(
      name: "StreamBenchmark", dependencies: ["TintproofUI"], path: "Tests/Benchmarks/Stream",
      packageAccess: false),
    .executableTarget(
      name: "SoakBenchmark",
      dependencies: ["TestSupport", "TintproofCatalog", "TintproofTesting", "TintproofUI"],
      path: "Tests/Benchmarks/Soak", packageAccess: false),
  ]
)

// Three quarters of a release build is the optimiser's time. For .ci/studio, whose user is waiting,
// it runs only on the core and the view engine, where a frame spends most of its time.
if Context.environment["TINTPROOF_QUICK_BUILD"] != nil {
  let optimised: Set<String> = [
    "Tintproof", "TintproofComponents", "TintproofTerminal", "TintproofUnicode", "TintproofViews",
  ]
  for target in package.targets where target.type != .system && !optimised.contains(target.name) {
    target.swiftSettings = [.unsafeFlags(["-Onone"])]
  }
}

func tests(of target: String, with others: [String] = []) -> Target {
  .testTarget(
    name: "\(target)Tests",
    dependencies: ([target, "TestSupport"] + others).map { .target(name: $0) })
}
