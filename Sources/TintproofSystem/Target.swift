// The TintproofSystem target.
