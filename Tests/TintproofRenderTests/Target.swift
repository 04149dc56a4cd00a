// The TintproofRenderTests target.
