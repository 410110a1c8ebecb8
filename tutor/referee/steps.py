"""Each game's next steps."""

from tutor.play.game import Game
from tutor.referee import like_steps, phones_steps
from tutor.referee.step import Prompt, Step

_GAMES = {
    "like": (like_steps.prompts, like_steps.any_time),
    "phones": (phones_steps.prompts, phones_steps.any_time),
}


def prompts(game: Game) -> list[Prompt]:
    expected, _ = _GAMES[game._table.ruleset.key]
    return [prompt for prompt in expected(game) if prompt.steps]


def any_time(game: Game) -> list[Step]:
    _, unplanned = _GAMES[game._table.ruleset.key]
    return unplanned(game)
