// The TintproofSystemTests target.
