"""The work that successive audits of one game's changing log share."""

from verifier.audit.full.turn_cache import FullTurnCache
from verifier.model.game_log import GameLog
lazy from verifier.audit.table.search_cache import SearchCache  # Loads Z3.


class AuditCache:
    """Speeds up the audit of a log that differs little from the last one. Not thread-safe.

    A batch audit is an audit with an empty cache.
    """

    def __init__(self) -> None:
        self.full_turns = FullTurnCache()
        self._search_cache: SearchCache | None = None

    def get_search_cache(self, log: GameLog) -> SearchCache:
        """Return the cache for one audit of `log`, which is empty if the header changed."""
        cache = self._search_cache
        if cache is None or not cache.has_same_setup(log):
            cache = self._search_cache = SearchCache(log)
        cache.start_audit()
        return cache
