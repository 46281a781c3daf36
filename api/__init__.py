"""The HTTP service and its page. It stores nothing."""
