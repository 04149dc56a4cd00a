// The TintproofCLITests target.
