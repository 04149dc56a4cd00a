// The TintproofUI target.
