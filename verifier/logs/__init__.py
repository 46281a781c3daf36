"""The event model, and the readers and writers of the two log formats."""
