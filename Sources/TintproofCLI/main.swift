// The tintproof command.
