"""A moment that mattered in a game, and the puzzle that is made of it."""

from dataclasses import dataclass
from random import Random

from tutor.engine.words import capital
from tutor.learn.catalogue import Listing, course, lesson_about
from tutor.learn.puzzles.draft import Draft
from tutor.learn.puzzles.puzzle import Puzzle, PuzzlePart
from tutor.learn.puzzles.scene import Scene
from tutor.play.match import Match
from tutor.play.position import seat_view


def scene_at(game: Match, moves: int) -> Scene:
    """The game's own table, as it was after so many moves."""
    then = game.rewound(moves)
    return Scene(game.setup.house).at(then.table, then.now)


@dataclass(frozen=True, kw_only=True)
class Moment:
    kind: str  # a review never has three of one kind
    after: int  # how many moves had been made
    player: str | None  # None for the table as a whole
    cost: float  # roughly, in points of the game's score; it only puts the moments in order
    title: str
    text: str  # what happened
    draft: Draft  # with one question
    answer_note: str = ""  # shown once the puzzle is answered
    assumes: str = ""  # what the figures in its text rest on

    @property
    def round(self) -> int:
        return int(self.draft.scene.position.round)

    def lesson(self) -> tuple[Listing, str] | None:
        """Its lesson and the rule to go over. A house rule leads to that part of the round."""
        table, position = self.draft.scene.table, self.draft.scene.position
        game, state = table.ruleset.key, table.ruleset.state(table, position)
        for rule in (*self.draft.questions[0].rules, *table.graph.nodes[state]["rules"]):
            if listing := lesson_about(game, rule):
                return listing, rule
        return next(((listing, "") for listing in course(game)), None)

    def puzzle(self) -> Puzzle:
        """It shows only what the moment's player could see."""
        scene, (question,) = self.draft.scene, self.draft.questions
        right, picks = question.answer(scene), list(question.options)
        Random(self.after).shuffle(picks)
        seat = None if self.player is None else scene.names.index(self.player)
        return Puzzle(
            game=scene.table.ruleset.key,
            seed=self.after,
            topic="From the game",  # its title could give the answer away
            rules=question.rules,
            position=seat_view(scene.table, scene.position, seat),
            story=self.draft.story,
            question=question.text,
            choices=tuple(map(capital, picks)),
            right=frozenset({picks.index(right)}),
            reminder=f"{self.answer_note or self.text} {self.assumes}".strip(),
            house=scene.house,
            table=scene.table,
            whole=scene.position,
            seat=seat,
            kind=self.kind,
            parts=(PuzzlePart(question, right, tuple(picks), {}),),
        )
