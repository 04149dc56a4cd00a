extension Theme {
  /// The tones beyond the six that either side has, or that the theme's file declares.
  var declaredTones: [Tone] {
    var tones = provenance.lineage?.declaration.tones ?? []
    for tone in light.declaredTones + dark.declaredTones where !tones.contains(tone) {
      tones.append(tone)
    }
    return tones
  }
}
