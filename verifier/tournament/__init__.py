"""Tournament results: which games count, and how the players rank."""
