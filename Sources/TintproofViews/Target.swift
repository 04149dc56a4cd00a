// The TintproofViews target.
