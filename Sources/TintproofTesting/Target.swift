// The TintproofTesting target.
