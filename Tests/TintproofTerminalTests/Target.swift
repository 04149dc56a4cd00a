// The TintproofTerminalTests target.
