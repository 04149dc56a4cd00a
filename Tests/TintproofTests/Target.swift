// The TintproofTests target.
