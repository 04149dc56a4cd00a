// The TintproofTerminal target.
