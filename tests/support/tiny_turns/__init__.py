"""A brute-force oracle for one tiny turn of a table log. It imports nothing from `verifier`.

`model` enumerates the play-throughs of a turn, `scripts` writes random logs for it, and
`assignment` decides whether some play-through explains a log.
"""
