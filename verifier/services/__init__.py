"""The use cases that the command, the API and the library share."""
