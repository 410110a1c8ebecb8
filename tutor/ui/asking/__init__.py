"""Ask: `#/ask/GAME`, and under it `q/QUESTION`, `index`, `glossary`, `rule/ID`, `example/NAME`,
`kinds`, `kind/READING` and `played/READING`.
"""

from collections.abc import Sequence
from functools import partial

from tutor.asking.ask import answer_by_id, by_section
from tutor.asking.direct.answering import Worked
from tutor.asking.direct.facts import with_samples
from tutor.asking.direct.kinds import Reading, from_query, kinds_of
from tutor.asking.examples import examples
from tutor.draw.render import render
from tutor.scenario.scenario import load_scenario
from tutor.spec import installed, rules_of
from tutor.ui.asking.example import ExampleScreen, played_screen
from tutor.ui.asking.links import Links
from tutor.ui.asking.question import QuestionScreen
from tutor.ui.kit import Kit
from tutor.ui.screen import GameScreen, Page, Screen, Visit


def ask_screen(visit: Visit, route: Sequence[str]) -> Screen | None:
    game, *rest = route or [visit.game]
    if game not in installed():
        return None
    visit.game = game
    if rest[:1] not in (["example"], ["played"]):
        visit.last_read = visit.route
    ruleset, browse = rules_of(game), partial(BrowseScreen, visit, game)
    match rest:
        case []:
            return QuestionScreen(visit, game, None)
        case ["q", *question]:
            return QuestionScreen(visit, game, "/".join(question))
        case ["kinds"] if kinds_of(game).questions:
            return browse("kinds", "Pick a question", sections=_sample_questions(game))
        case ["kind", *query] if reading := from_query(game, "/".join(query)):
            return QuestionScreen(visit, game, None, reading)
        case ["played", *query] if reading := from_query(game, "/".join(query)):
            worked = Worked(reading, visit.house(game))
            if worked.answer and worked.outcome.example.steps:
                return played_screen(worked, visit.last_read or f"ask/{game}")
        case ["index"]:
            sections = by_section(visit.house(game))
            return browse("index", f"Every rule of {ruleset.title}", sections=sections)
        case ["glossary"]:
            terms = ruleset.rulebook.glossary
            return browse("glossary", f"The words of {ruleset.title}", terms=terms)
        case ["rule", rule] if answer := answer_by_id(visit.house(game), rule):
            return browse("rule", ruleset.title, answer=answer)
        case ["example", slug] if slug in examples(game):
            scenario = load_scenario(examples(game)[slug].path, visit.houses)
            return ExampleScreen(scenario, visit.last_read or f"ask/{game}")
    return None


class BrowseScreen(GameScreen):
    """A page with nothing but links. `page` names its template, which gets the `values`."""

    def __init__(self, visit: Visit, game: str, page: str, title: str, **values: object) -> None:
        super().__init__(visit, game)
        self.page, self.title, self.values = page, title, values

    def draw(self, kit: Kit) -> Page:
        text = render(f"ui/asking/{self.page}.html", links=Links(self.house), **self.values)
        back = f"ask/{self.game}/index" if self.page == "rule" else f"ask/{self.game}"
        return Page.titled(kit, self.title, back, [kit.html("text", text)])


def _sample_questions(game: str) -> list[tuple[str, list[Reading]]]:
    """Returns a question of each kind, under the titles of their sections."""
    sections: list[tuple[str, list[Reading]]] = []
    for name, kind in kinds_of(game).kinds.items():
        if name not in kinds_of(game).questions:
            continue
        if kind.opens or not sections:
            sections.append((kind.opens or "Questions", []))
        sections[-1][1].append(with_samples(game, name))
    return sections
