// The TintproofVT target.
