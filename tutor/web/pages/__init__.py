"""Plain HTML that needs no kernel: the rules, answers, and what visitors see while they wait."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from urllib.parse import quote

from tutor.asking.answer import LONGEST_QUESTION, Answer
from tutor.asking.ask import by_section, reply, reply_to
from tutor.asking.direct.answering import Worked
from tutor.asking.direct.kinds import Reading
from tutor.draw.render import render
from tutor.draw.render_context import one_screen
from tutor.files.club import Club
from tutor.spec import rules_of, rulesets
from tutor.ui.asking.links import Links

RETRY_SECONDS = 10


@dataclass(frozen=True)
class Pages:
    club: Club
    home: str  # the tutor's address, ending in a slash
    served: bool = True  # a static site cannot answer a question

    def rules_url(self, game: str) -> str:
        return f"{self.home}rules/{game}{'' if self.served else '/'}"

    def rules(self, game: str) -> str:
        house = self.club.house(game)
        ruleset = rules_of(game)
        packs = self.club.packs.get(game, ()) if ruleset.language.cards else ()
        values = {"game": ruleset, "house": house, "sections": by_section(house), "packs": packs}
        return self._page("web/pages/rules.html", **values)

    def answers(self, game: str, question: str, reading: Reading | None = None) -> str:
        house, url = self.club.house(game), self.rules_url(game)
        found = reply_to(Worked(reading, house), question) if reading else reply(question, house)
        return self._page(
            "web/pages/answers.html",
            game=rules_of(game),
            reply=found,
            links=_PlainLinks(house, self.home, url),
            questions=found.worked.alternatives if found.worked else {},
        )

    def notice(self, heading: str, text: str = "", *, retry: bool = False) -> str:
        return self._page(
            "web/pages/notice.html", heading=heading, text=text, retry=RETRY_SECONDS if retry else 0
        )

    def welcome(self, stills: Mapping[str, str], download: int = 0, worker: str = "") -> str:
        """What the page shows before its widgets. A static site has Python's size and worker."""
        return self._page("web/pages/welcome.html", download=download, worker=worker, stills=stills)

    def poster(self, address: str, code: str) -> str:
        return self._page("web/pages/poster.html", address=address, code=code)

    def code_form(self, text: str = "") -> str:
        return self._page("web/tables/code-form.html", text=text)

    def table(self, bridge: str, routes: Sequence[str]) -> str:
        """It is the same for every table, whose screens come over its websocket."""
        return self._page("web/tables/table.html", bridge=bridge, routes=routes)

    def _page(self, template: str, **values: object) -> str:
        games = rulesets()
        with one_screen(self.home):
            return render(template, pages=self, games=games, longest=LONGEST_QUESTION, **values)


@dataclass(frozen=True)
class _PlainLinks(Links):
    page: str = ""

    def rule(self, rule: str) -> str:
        return f"{self.page}#{quote(rule, safe='')}"

    def reading(self, reading: Reading) -> str:
        return f"{self.page}?{reading.query}"

    def example(self, answer: Answer) -> None:
        """Playing one takes a kernel."""
