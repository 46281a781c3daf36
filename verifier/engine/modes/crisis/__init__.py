"""The Crisis modes, Impossible Mode and the Golden Age Crisis."""
