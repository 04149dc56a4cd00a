// The TintproofViewsTests target.
