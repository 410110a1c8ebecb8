"""Which house rules and cards made an expectation fail, found by playing again without each."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from tutor.engine.own.rule import OwnRule
from tutor.engine.own.wording import mentioned
from tutor.engine.table import Table
from tutor.engine.words import listed
from tutor.play.match import Match
from tutor.play.verdict import Verdict
from tutor.scenario.expect import Problem
from tutor.scenario.scenario import Scenario

Cause = OwnRule | str  # a rule of the table's or of a card's, or the key of a changed option
Problems = Callable[[Verdict], Iterable[Problem]]
_MOST_TRIED, _MOST_STEPS_NAMED = 20, 3


class Causes:
    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self._replays: dict[tuple[Cause, ...], list[Verdict]] = {}

    def added_to(self, problems: Problems, verdicts: Sequence[Verdict]) -> list[str]:
        """Return the problems after the last of a game's steps, each with what caused it."""
        found = problems(verdicts[-1])
        return [f"{one}{self._because(one, problems, verdicts)}" for one in found]

    def _because(self, problem: Problem, problems: Problems, verdicts: Sequence[Verdict]) -> str:
        seated = verdicts[-1].table_after.players

        def found(verdict: Verdict) -> list[Problem]:
            return [one for one in problems(verdict) if one.expected == problem.expected]

        def matter(*causes: Cause) -> bool:
            others = self._without(causes)[len(verdicts) - 1 :]
            return bool(others) and found(others[0]) != [problem]

        def changed_it(cause: Cause, verdict: Verdict) -> bool:
            if not verdict.table.players == verdict.table_after.players == seated:
                return False
            return found(verdict.at(_less(verdict.table, [cause]))) != found(verdict)

        applied = self._applied(verdicts)
        causes = list(filter(matter, applied))
        if not causes and applied and matter(*applied):  # each is enough by itself
            causes = list(applied)
        # Any rule can change everything that follows it, so prefer one that set this very value.
        direct = {c: [n for n in applied[c] if changed_it(c, verdicts[n - 1])] for c in causes}
        steps = {c: at for c, at in direct.items() if at} or {c: applied[c] for c in causes}
        named = dict.fromkeys(self._named(cause, at) for cause, at in steps.items())
        return f", because of {listed(list(named))}" if named else ""

    def _applied(self, verdicts: Sequence[Verdict]) -> dict[Cause, list[int]]:
        """Return the latest rules, cards and options that steps rest on, with those steps."""
        applied: dict[Cause, list[int]] = {}
        for number, verdict in enumerate(verdicts, 1):
            if verdict.legal or not self._scenario.steps[number - 1].expect.get("illegal"):
                causes: list[Cause] = [*verdict.own_rules, *verdict.card_rules]
                for cause in (*causes, *verdict.house_rules):
                    applied.setdefault(cause, []).append(number)
        latest = sorted(applied, key=lambda cause: applied[cause][-1])[-_MOST_TRIED:]
        return {cause: applied[cause] for cause in latest}

    def _without(self, causes: tuple[Cause, ...]) -> list[Verdict]:
        """Return each step's verdict, as far as the same players are seated."""
        if causes not in self._replays:
            setup, verdicts = self._scenario.setup, []
            game = Match(replace(setup, table=_less(setup.table, causes)))
            for step in self._scenario.steps:
                verdict = game.play_move(step.move)
                if step.seats_other_players(verdict):
                    break
                verdicts.append(verdict)
                if verdict.legal and step.expect.get("illegal"):  # the file goes on without it
                    game.log.pop()
            self._replays[causes] = verdicts
        return self._replays[causes]

    def _named(self, cause: Cause, steps: Sequence[int]) -> str:
        table, latest = self._scenario.setup.table, steps[-_MOST_STEPS_NAMED:]
        where = f"step{'s' if latest[1:] else ''} {listed([str(number) for number in latest])}"
        if isinstance(cause, str):
            sentence = table.ruleset.rulebook.options[cause].sentence(table.changed[cause])
            return f"the house rule “{sentence}” [{cause}] at {where}"
        return f"{mentioned(table.ruleset.language, cause)} at {where}"


def _less(table: Table, causes: Sequence[Cause]) -> Table:
    options = {key: getattr(table.book, key) for key in causes if isinstance(key, str)}
    return table.without([c for c in causes if isinstance(c, OwnRule)]).variant(**options)
