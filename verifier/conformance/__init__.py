"""Tools for the authors of other engines: test vectors, coverage and minimized logs."""
