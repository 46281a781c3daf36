"""Z3 encodings that decide whether some order of every shuffle fits the observations."""
