"""Search budgets, in machine-independent steps. One step takes about one Z3 step's time."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from verifier import limits
from verifier.errors import InputError

STEPS_PER_REPLAYED_LINE: Final = 300
STEPS_PER_ENCODED_ENTRY: Final = 400
STEPS_PER_READ_ENTRY: Final = 40


class BudgetExceeded(InputError):
    """A search exceeded its step budget. The message names the limit."""

    @classmethod
    def create_for_limit(cls, limit_name: str, limit: int) -> BudgetExceeded:
        return cls(str(limits.build_limit_error(limit_name, limit)))


class SearchBudget:
    """The step budget shared by a table log's searches, one per combination of readings."""

    def __init__(self, event_count: int, multiplier: int = 1) -> None:
        self.set_limit(event_count, multiplier)

    def set_limit(self, event_count: int, multiplier: int = 1) -> None:
        """Start again, with `multiplier` times the limit for a log of `event_count` events."""
        base_limit = limits.SEARCH_STEPS + limits.SEARCH_STEPS_PER_EVENT * event_count
        self.limit = multiplier * base_limit
        self.reset_steps()

    @contextmanager
    def use_separate_limit(self, step_limit: int) -> Iterator[None]:
        """Within the block, allow `step_limit` steps, which the enclosing search is not charged."""
        saved_attributes = vars(self).copy()
        self.limit = step_limit
        self.reset_steps()
        try:
            yield
        finally:
            vars(self).update(saved_attributes)

    def reset_steps(self) -> None:
        self.spent_steps = 0
        self.start_search(remaining_search_count=0)

    def start_search(self, remaining_search_count: int) -> None:
        """Allocate 1 / (`remaining_search_count` + 1) of the unspent steps to the next search."""
        self._start_step = self.spent_steps
        self._remaining_search_count = remaining_search_count
        self.split_allocation(search_count=1)

    def split_allocation(self, search_count: int) -> None:
        """Reallocate the steps, treating the current search as the first of `search_count`."""
        share_count = search_count + self._remaining_search_count
        self._stop_step = self._start_step + (self.limit - self._start_step) // share_count

    @property
    def remaining_steps(self) -> int:
        return max(0, self._stop_step - self.spent_steps)

    def spend_steps(self, step_count: int) -> None:
        """Charge `step_count` steps. Raise `BudgetExceeded` if that exceeds the allocation."""
        self.spent_steps += step_count
        if self.spent_steps > self._stop_step:
            raise self.create_exceeded_error()

    def create_exceeded_error(self) -> BudgetExceeded:
        return BudgetExceeded.create_for_limit("a search's steps", self.limit)
