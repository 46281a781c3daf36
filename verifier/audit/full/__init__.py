"""Full-detail audits: the log has every move, and each action is matched to the rules."""
