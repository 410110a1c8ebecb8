"""The review of the practice game or the refereed one, and its moments as puzzles."""

from collections.abc import Sequence

from tutor.draw.render import render
from tutor.engine.words import listed
from tutor.files.house_rules import HouseRules
from tutor.learn.catalogue import step_about
from tutor.learn.review import moments_of
from tutor.learn.review.moment import Moment
from tutor.learn.review.scores import scores_of
from tutor.session.session import Session
from tutor.ui.kit import Kit
from tutor.ui.learn.puzzles import PuzzleScreen
from tutor.ui.reviewing.chart import score_chart
from tutor.ui.screen import Page, Screen, Visit


def review_screen(
    visit: Visit, section: str, session: Session, seat: int | None, number: str
) -> Screen:
    """`section` starts its links, as "practice" does. A moment's `number` opens its puzzle."""
    moments = moments_of(session.game, seat)
    if number in map(str, range(1, len(moments) + 1)):
        return MomentScreen(visit, section, moments[int(number) - 1])
    return ReviewScreen(visit, section, session, moments)


def _lesson_link(moment: Moment) -> tuple[str, str] | None:
    """The lesson's title, and the route to the step that shows the rule."""
    if (found := moment.lesson()) is None:
        return None
    (listing, rule), game = found, moment.draft.scene.house.game
    return listing.title, f"learn/{game}/{step_about(game, rule) or listing.slug}"


class ReviewScreen(Screen):
    def __init__(
        self, visit: Visit, section: str, session: Session, moments: Sequence[Moment]
    ) -> None:
        self.visit, self.section, self.session, self.moments = visit, section, session, moments
        self.game = session.game

    def draw(self, kit: Kit) -> Page:
        game = self.game
        result = "The game so far"
        if game.over:
            verb = "share the win" if game.winners[1:] else "wins"
            result = f"{listed(game.winners) or 'Nobody'} {verb}"
        scores, older = scores_of(game), self.session.talk.refused
        text = render(
            "ui/reviewing/review.html",
            screen=self,
            chart=score_chart(scores, self.moments, game.winners) if scores else "",
            lessons=list(map(_lesson_link, self.moments)),
            older=[(said, step_about(game.ruleset.key, rule)) for rule, said in older],
        )
        head = kit.heading(result, f"Review · {game.ruleset.title}", f"{self.section}/game")
        body = kit.box("review", [head, kit.html("text", text)], "rt-review")
        return Page("Review", [body], announce=f"Review. {result}.", tabs=False)


class MomentScreen(PuzzleScreen):
    def __init__(self, visit: Visit, section: str, moment: Moment) -> None:
        self.moment = moment
        self.visit, self.game, self.review = visit, self.house.game, False
        self.back = f"{section}/review"
        self._show(self.moment.puzzle())

    @property
    def house(self) -> HouseRules:
        """Those that the game was played by."""
        return self.moment.draft.scene.house

    def draw(self, kit: Kit) -> Page:
        links = render("ui/reviewing/onward.html", screen=self, lesson=_lesson_link(self.moment))
        return self._page(kit, f"Round {self.moment.round}", None, kit.html("links", links))

    def _answer(self, choice: int) -> None:
        self.choice = choice  # it counts for no mastery, since the review has told much of it
