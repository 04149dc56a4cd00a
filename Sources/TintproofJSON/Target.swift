// The TintproofJSON target.
