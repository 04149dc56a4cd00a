// The TintproofFormatsTests target.
