// The TintproofVTTests target.
