"""Ask: `#/ask/GAME`, and under it `q/QUESTION`, `index`, `glossary`, `rule/ID`, `example/NAME`,
`kinds`, `kind/READING` and `played/READING`.
"""

from collections.abc import Sequence

from tutor.asking.ask import answer_by_id
from tutor.asking.direct.answering import Worked
from tutor.asking.direct.kinds import kinds_of
from tutor.asking.direct.query import from_query
from tutor.asking.examples import examples
from tutor.scenario.scenario import load_scenario
from tutor.spec import installed
from tutor.ui.asking.browse import GlossaryScreen, IndexScreen, KindsScreen, RuleScreen
from tutor.ui.asking.example import ExampleScreen, played_screen
from tutor.ui.asking.question import QuestionScreen
from tutor.ui.screen import Screen, Visit


def ask_screen(visit: Visit, route: Sequence[str]) -> Screen | None:
    game, *rest = route or [visit.game]
    if game not in installed():
        return None
    visit.game = game
    if rest[:1] not in (["example"], ["played"]):
        visit.last_read = visit.route
    match rest:
        case []:
            return QuestionScreen(visit, game, None)
        case ["q", *question]:
            return QuestionScreen(visit, game, "/".join(question))
        case ["kinds"] if kinds_of(game).kinds:
            return KindsScreen(visit, game)
        case ["kind", *query] if reading := from_query(game, "/".join(query)):
            return QuestionScreen(visit, game, None, reading)
        case ["played", *query] if reading := from_query(game, "/".join(query)):
            direct = Worked(reading, visit.house(game)).direct
            if direct and direct.outcome.example.steps:
                return played_screen(direct, visit.last_read or f"ask/{game}")
        case ["index"]:
            return IndexScreen(visit, game)
        case ["glossary"]:
            return GlossaryScreen(visit, game)
        case ["rule", rule] if answer := answer_by_id(visit.house(game), rule):
            return RuleScreen(visit, game, answer)
        case ["example", slug] if slug in examples(game):
            scenario = load_scenario(examples(game)[slug].path, visit.houses)
            return ExampleScreen(scenario, visit.last_read or f"ask/{game}")
    return None
