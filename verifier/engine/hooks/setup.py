"""The settings of a game, and the hooks that deal it and check its setup."""

from collections.abc import Iterator

from verifier.catalog.cards import Role
from verifier.catalog.crisis_schema import StackSizes
from verifier.engine.hooks.combinators import (
    call_all,
    chain_iterators,
    declare_hook,
    fold_value,
    merge_dicts,
    use_highest,
)
from verifier.engine.setup.constraints import Constraint, Setup
from verifier.engine.setup.stack_specs import StackSpec
from verifier.engine.state import GameState
from verifier.engine.violations import Violation
from verifier.model.events import Position


class RuleSettings:
    """The constants of a game. Each comes from the highest component that sets it."""

    player_counts: range = range(2, 6)
    characters_per_player: int = 1
    seating_rule: str = "player-count"
    """The id of the rule that a wrong number of players or Characters violates."""
    nemesis_stacks: tuple[str, ...] = ("nemesis",)
    """The zones of the Nemesis stacks."""
    blocking_stacks: tuple[str, ...] = ()
    """Other stacks, whose face-up top card must be removed before a Nemesis is defeated."""
    forced_gain_zones: tuple[str, ...] = ()
    """The shared zones that `find_forced_gain_zone` may return."""
    weakness_role: Role = "weakness"
    """The role of the cards in the Weakness stack."""
    is_cooperative: bool = False


class SetupHooks:
    """The hooks that deal a game and check its setup."""

    @declare_hook(fold_value)
    def modify_starter_deck(self, deck: list[str]) -> list[str]:
        """Return each player's starting deck, given the `deck` of the lower components."""
        return deck

    @declare_hook(merge_dicts)
    def build_stack_specs(self) -> dict[str, StackSpec]:
        """Return the specifications of the shared stacks, by zone.

        Stack specifications are cached, so they may depend only on the cards and the seats.
        """
        return {}

    @declare_hook(use_highest)
    def build_nemesis_specs(self) -> dict[str, StackSpec]:
        """Return the specifications of the Nemesis stacks and the blocking stacks, by zone."""
        raise NotImplementedError

    @declare_hook(fold_value)
    def modify_stack_specs(self, specs: dict[str, StackSpec]) -> dict[str, StackSpec]:
        """Return `specs`, the merged results of `build_stack_specs`, with any changes."""
        return specs

    @declare_hook(use_highest)
    def get_stack_sizes(self) -> StackSizes | None:
        """Return the sizes that the sets or house rules give the mode's stacks, or None."""
        return None

    @declare_hook(fold_value)
    def filter_characters(self, names: list[str], seat: int) -> list[str]:
        """Return the Characters among `names` that `seat` may be dealt, preferred ones first."""
        return names

    @declare_hook(fold_value)
    def modify_deal(self, zones: dict[str, list[str]]) -> dict[str, list[str]]:
        """Return the `zones` into which the shuffled main deck was dealt, with any changes."""
        return zones

    @declare_hook(merge_dicts)
    def get_default_zones(self, setup: Setup) -> dict[str, list[str]]:
        """Return the default contents of additional zones, for a `setup` that omits them."""
        return {}

    @declare_hook(call_all)
    def load_position(self, state: GameState, position: Position) -> None:
        """Set the component's slots in `state` for a log that starts at `position`."""

    @declare_hook(chain_iterators)
    def iter_setup_constraints(self) -> Iterator[Constraint]:
        """Yield constraints on the opening zones. They may depend only on the cards and seats."""
        return iter(())

    @declare_hook(chain_iterators)
    def iter_setup_violations(self) -> Iterator[Violation]:
        """Yield the setup's violations, other than those in its stacks' cards."""
        return iter(())

    @declare_hook(chain_iterators)
    def iter_setup_notes(self, setup: Setup) -> Iterator[Violation]:
        """Yield notes on what is legal in `setup` but advised against."""
        return iter(())

    @declare_hook(chain_iterators)
    def iter_unchecked_setup_rules(self) -> Iterator[Violation]:
        """Yield the setup rules that cannot be checked because no source specifies them."""
        return iter(())

    @declare_hook(chain_iterators)
    def iter_setup_instructions(self) -> Iterator[str]:
        """Yield setup instructions other than placing cards in stacks."""
        return iter(())

    @declare_hook(chain_iterators)
    def iter_returnable_cards(self) -> Iterator[str]:
        """Yield the cards that a defeat may return to the main deck."""
        return iter(())
