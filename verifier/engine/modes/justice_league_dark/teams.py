"""Mode `team`: the Justice League Dark Expansion's Team Variant."""

from collections.abc import Collection, Iterator

from verifier.engine.component import GameMode
from verifier.engine.decisions import LastTurnChoice
from verifier.engine.game import Game
from verifier.engine.hooks.play import ForcedDestination
from verifier.engine.modes.base_variants import TwoTeams
from verifier.engine.modes.justice_league_dark import violations
from verifier.engine.modes.standard import list_route_zones, list_seats_in_attack_order
from verifier.engine.setup import stack_specs
from verifier.engine.setup.constraints import Setup
from verifier.engine.setup.stack_specs import CardQuota, StackSpec
from verifier.engine.violations import Violation
from verifier.errors import InputError
from verifier.model.events import UNSEEN
from verifier.model.zones import ZoneSpec, get_zone_owner

_RECOMMENDED_STACK_SIZE = 4
_SPECIFIC_RULE_IDS = frozendict({"game-end": "team-end", "turn-order": "team-turn-order"})


class TeamVariant(GameMode):
    """The stack `nemesis` holds the Super-Villains, and `heroes` holds the Super Heroes."""

    name = "team"
    includes = (TwoTeams,)
    default_sets = ("jld-expansion",)
    zones = (
        ZoneSpec(
            "heroes",
            "the Super Hero stack",
            ("Super Hero stack", "super heroes"),
            is_ordered=True,
            visibility="top-card",
            is_nemesis_stack=True,
            top_card_event="nemesis",
            is_named_in_position=True,
        ),
    )

    nemesis_stacks = ("nemesis", "heroes")
    seating_rule = "team-setup"

    def _is_hero(self, seat: int) -> bool:
        characters = self.header.players[seat].characters
        return bool(characters) and self.catalog.characters[characters[0]].is_hero

    # Setup

    def build_nemesis_specs(self) -> dict[str, StackSpec]:
        return {
            "nemesis": self._build_stack_spec("The Super-Villain stack", is_hero=False),
            "heroes": self._build_stack_spec("The Super Hero stack", is_hero=True),
        }

    def _build_stack_spec(self, title: str, is_hero: bool) -> StackSpec:
        catalog = self.catalog
        nemeses = stack_specs.list_nemeses(catalog, is_impossible_mode=False)
        cards = [card for card in nemeses if catalog.cards[card].is_hero == is_hero]
        if not cards and any(pack.set == "jld-expansion" for pack in catalog.packs):
            side = "Super Hero" if is_hero else "Super-Villain"
            raise InputError(f"mode 'team' needs {side} Nemeses, and these sets have none")
        if not cards:
            raise InputError(
                "mode 'team' is the Team Variant of the set 'jld-expansion'; "
                "the base game's 2 against 2 is mode 'partners'"
            )
        house_size = catalog.house_rules.nemeses
        default_size = house_size or _RECOMMENDED_STACK_SIZE
        return StackSpec(
            "team-setup",
            title,
            tuple(cards),
            [house_size] if house_size else range(1, len(cards) + 1),
            quotas=self._build_level_quotas(cards)[:default_size],
            bottom_cards=frozenset(card for card in cards if catalog.cards[card].last),
            bottom_rule="blue-nemesis-last",
            size_rule="house-rule" if house_size else "",
            default_size=default_size,
        )

    def _build_level_quotas(self, cards: list[str]) -> list[CardQuota]:
        """Return a quota for each Level in `cards`: one card is dealt, and any count is legal."""
        levels = {card: self.catalog.cards[card].level for card in cards}
        return [
            CardQuota(
                "team-setup",
                f"cards of Level {level}",
                frozenset(card for card in cards if levels[card] == level),
                range(len(cards) + 1),
                default_count=1,
            )
            for level in sorted({level for level in levels.values() if level})
        ]

    def filter_characters(self, names: list[str], seat: int) -> list[str]:
        is_hero_seat = seat % 2 == 0
        return [name for name in names if self.catalog.characters[name].is_hero == is_hero_seat]

    def iter_setup_violations(self) -> Iterator[Violation]:
        seats = range(len(self.header.players))
        if len(seats) not in self.rules.player_counts:
            return
        hero_seats = [seat for seat in seats if self._is_hero(seat)]
        if len(hero_seats) != 2:
            yield violations.UnevenTeams(len(hero_seats))
        elif self._is_hero(0) != self._is_hero(2):
            yield violations.TeamsNotAlternating()

    def iter_setup_notes(self, setup: Setup) -> Iterator[Violation]:
        sides = [self._is_hero(seat) for seat in self.header.seating]
        if sides in ([True, False] * 2, [False, True] * 2):
            yield violations.TeammatesSeatedApart()
        if self.header.position is not None:
            return
        for stack in self.nemesis_stacks:
            names = setup.get(stack, [UNSEEN] * _RECOMMENDED_STACK_SIZE)
            cards = (self.catalog.cards[name] for name in names if name != UNSEEN)
            levels = [card.level for card in cards if card.level is not None]
            if len(names) != _RECOMMENDED_STACK_SIZE or len(set(levels)) < len(levels):
                yield violations.StackNotRecommended(stack, self.rules.stack_specs[stack].title)

    # Play

    def list_teams(self) -> list[tuple[int, ...]]:
        seats = range(len(self.header.players))
        heroes = tuple(seat for seat in seats if self._is_hero(seat))
        villains = tuple(seat for seat in seats if seat not in heroes)
        return [team for team in (heroes, villains) if team]

    def validate_defeat(self, game: Game, card: str, stack: str) -> Violation | None:
        target_stack = "nemesis" if self._is_hero(game.state.seat) else "heroes"
        if stack == target_stack:
            return None
        return violations.OwnNemesisDefeated(game.active_player.name, card)

    def list_first_appearance_victims(self, game: Game, card: str) -> list[int]:
        team = game.state.seat, *self.rules.list_teammates(game.state.seat)
        return [seat for seat in list_seats_in_attack_order(game, card) if seat in team]

    def is_covered_by_defense(self, game: Game, victim: int, defenders: Collection[int]) -> bool:
        team = victim, *self.rules.list_teammates(victim)
        is_defended = any(seat in defenders for seat in team)
        return is_defended and game.evaluate_ruling(("team-defense", "both"))

    def find_forced_gain_zone(
        self, game: Game, card: str, source: str, seat: int
    ) -> ForcedDestination | None:
        enemies = self.catalog.find_by_keyword("Villain" if self._is_hero(seat) else "Hero")
        if source == "lineup" and game.card_oracle.matches_filter(card, enemies):
            return game.seats[seat].score, "team-seal"
        return None

    def has_extra_end_condition(self, game: Game) -> bool:
        """If the refill exactly exhausts the main deck, the game ends now or one turn later."""
        is_deck_exhausted = self.rules.count_refill_cards(game) == len(game.zones["main"])
        return is_deck_exhausted and game.decide(LastTurnChoice())

    def find_specific_rule_id(self, violation: Violation) -> str | None:
        if violation.rule != "unexplained-move":
            return _SPECIFIC_RULE_IDS.get(violation.rule)
        card = self.catalog.cards.get(violation.cards[0]) if violation.cards else None
        active_seat = violation.active_seat
        if card is None or active_seat is None:
            return None
        owners = {get_zone_owner(zone) for zone in list_route_zones(violation)}
        teammates = set(self.rules.list_teammates(active_seat))
        if card.attack_steps and owners & teammates:
            return "team-attack"
        if card.role == "nemesis" and owners - {None, active_seat} - teammates:
            return "team-first-appearance"
        return None
