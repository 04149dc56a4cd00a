// An app needs only `import TintproofUI`.
@_exported import Observation
@_exported import Tintproof
@_exported import TintproofComponents
@_exported import TintproofContent
@_exported import TintproofRender
@_exported import TintproofText
@_exported import TintproofViews
