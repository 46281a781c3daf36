"""Table-detail audits: the log has what a spectator saw, and the solver infers the rest."""
