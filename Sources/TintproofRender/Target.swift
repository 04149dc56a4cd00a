// The TintproofRender target.
