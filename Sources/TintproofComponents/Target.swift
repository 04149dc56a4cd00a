// The TintproofComponents target.
