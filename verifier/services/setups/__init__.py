"""The setup use cases, which turn the answers of `verifier.setups` into reports."""
