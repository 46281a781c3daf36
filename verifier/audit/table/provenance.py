"""The kinds of provenance that the audit tests for. `Provenance.verb` is only for display."""

from verifier.solver.constraints import Provenance


class ExclusionProvenance(Provenance, frozen=True, gc=False):
    """An effect of `card` that shows which names a card lacks, even if it leaves only one."""


class PlayOrderProvenance(ExclusionProvenance, frozen=True, gc=False):
    """The play of `card`, which shows that the hand held no card that must be played first."""
