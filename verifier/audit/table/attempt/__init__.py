"""The state of one attempt at one turn, in parts that each have one job."""
