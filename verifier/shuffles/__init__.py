"""Statistical tests for stacked decks and biased shuffles, across many logs."""
