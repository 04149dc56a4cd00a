// The TintproofJSONTests target.
