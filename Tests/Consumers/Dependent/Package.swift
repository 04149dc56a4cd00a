// swift-tools-version: 6.2

import PackageDescription

// Someone else's package, as .ci/check-consumer builds it.
let package: Package = Package(
  name: "Dependent",
  platforms: [.macOS(.v15)],
  dependencies: [.package(url: Context.environment["TINTPROOF_URL"] ?? "", from: "1.0.0")],
  targets: [
    .executableTarget(name: "ThemeReader", dependencies: [library("Tintproof")]),
    .executableTarget(name: "Greeter", dependencies: [library("TintproofUI")]),
    .testTarget(name: "GreeterTests", dependencies: ["Greeter", library("TintproofTesting")]),
  ]
)

func library(_ name: String) -> Target.Dependency {
  .product(name: name, package: "tintproof")
}
