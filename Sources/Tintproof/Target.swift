// The Tintproof target.
