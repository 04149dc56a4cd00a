// The EndToEndTests target.
