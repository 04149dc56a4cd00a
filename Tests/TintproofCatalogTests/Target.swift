// The TintproofCatalogTests target.
