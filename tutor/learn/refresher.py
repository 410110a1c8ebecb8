"""A few puzzles for a learner who has been away: on the rules they missed, or met longest ago."""

from random import Random

from tutor.files.house_rules import HouseRules
from tutor.learn.progress import GameProgress, LearnerRecord, Skill
from tutor.learn.puzzles.by_game import house_of, syllabus_of
from tutor.learn.puzzles.choose import seeds_of
from tutor.learn.puzzles.generate import puzzle_at

QUESTIONS = 4  # of about half a minute each
DAYS_AWAY = 3
_TRIES, _TRIES_UNDER_OWN_RULES = 12, 2


def is_due(progress: GameProgress, today: int) -> bool:
    """Whether the learner has been away, or has left a refresher unfinished."""
    if progress.refresher and 0 < progress.refresher.answered < QUESTIONS:
        return True
    days = [_day(skill) for skill in progress.record.rules.values()]
    return bool(days) and today - max(days) >= DAYS_AWAY


def next_seed(
    game: str, record: LearnerRecord, asked: int, rng: Random, house: HouseRules | None
) -> int:
    """A puzzle on the neediest rule, of another kind than the `asked` questions so far."""
    rules = house_of(game, house)
    kinds = [kind for kind in syllabus_of(game).kinds if kind.suits(rules)]
    latest = record.recent[len(record.recent) - asked :]
    kinds = [kind for kind in kinds if kind.name not in latest] or kinds

    def need(rule: str) -> tuple[bool, bool, int]:
        skill = record.rules.get(rule)
        return (False, not skill.weak, _day(skill)) if skill else (True, True, 0)

    rule = min((rule for kind in kinds for rule in kind.rules), key=need)
    kind = rng.choice([kind for kind in kinds if rule in kind.rules])
    seeds = seeds_of(kind, rules, _TRIES_UNDER_OWN_RULES if rules.rules else _TRIES, rng)
    return next((seed for seed in seeds if rule in puzzle_at(rules, seed).rules), seeds[0])


def _day(skill: Skill) -> int:
    """An answer that was saved without its day counts as long ago."""
    return skill.day or 0
