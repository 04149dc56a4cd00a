// The TintproofCatalog target.
