// The TintproofComponentsTests target.
