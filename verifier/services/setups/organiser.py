"""The `Organiser` class, which answers setup queries under one set of rules."""

from random import Random

from verifier.errors import InputError
from verifier.model.events import Detail
from verifier.model.game_log import GameLog, Unreadable
from verifier.services.auditor import Auditor
from verifier.services.setups.deals import Deal, deal_game
from verifier.services.setups.next_cards import Upcoming, find_upcoming_cards
from verifier.services.setups.pairings import parse_pairings
from verifier.services.setups.requests import Request
from verifier.services.setups.rounds import iter_round_deals
from verifier.services.setups.validation import SetupReport, check_setup
from verifier.setups.log_observations import SetupObservations
from verifier.setups.smt_export import format_smtlib_script
from verifier.solver.interrupts import defer_sigint_in_z3

type SetupQuery = GameLog | Unreadable | Request


class Organiser(Auditor):
    """An `Auditor` that also answers queries about setups."""

    @defer_sigint_in_z3()
    def check(self, game: SetupQuery) -> SetupReport:
        """Report whether the setup of `game`, a log or a `Request`, is possible."""
        return check_setup(self, self._resolve_log(game) if isinstance(game, Request) else game)

    @defer_sigint_in_z3()
    def smt2(self, game: SetupQuery) -> str:
        """Return the query of `check` as an SMT-LIB script, for another solver."""
        evidence = SetupObservations(self._resolve_log(game))
        return format_smtlib_script(evidence.rules, evidence.observations)

    @defer_sigint_in_z3()
    def deal(self, request: Request, seed: int | None = None, detail: Detail = "table") -> Deal:
        """Return a random legal setup for `request`.

        Raises `ImpossibleSetupError`, an `InputError` with the `report` of `check`, if none exists.
        """
        return deal_game(self, request, seed, detail)

    @defer_sigint_in_z3()
    def deal_round(
        self,
        request: Request,
        tables: str,
        round_number: int,
        *,
        event: str = "",
        seed: int | None = None,
        detail: Detail = "table",
    ) -> list[Deal]:
        """Return a setup for each table that the text `tables` lists. Raises as `deal` does."""
        pairings = parse_pairings(tables)
        return list(iter_round_deals(self, request, pairings, round_number, event, seed, detail))

    @defer_sigint_in_z3()
    def upcoming(self, log: GameLog | Unreadable) -> Upcoming:
        """Return the cards that can be next in each stack of `log`.

        Raises `InputError` if `log` is unreadable or its setup is impossible.
        """
        return find_upcoming_cards(self._resolve_log(log), self.readings)

    def _resolve_log(self, game: SetupQuery) -> GameLog:
        if isinstance(game, Unreadable):
            raise InputError(str(game.error), game.error.line)
        return game.build_empty_log(self.registry, Random(0)) if isinstance(game, Request) else game
