"""Mastery, by rule and by topic."""

from collections.abc import Sequence

from msgspec import UNSET

from tutor.learn.progress import LearnerRecord, Skill, tally, within
from tutor.learn.puzzles.by_game import syllabus_of
from tutor.spec import rulesets

_LATEST_COUNTS = 0.4
# One lucky answer should not fill a topic's bar.
_ANSWERS_TO_MASTER = 5
_SHAKY, _STRONG = 0.4, 0.75


def note(record: LearnerRecord, rules: Sequence[str], right: bool, today: int = 0) -> None:
    """Record one answer about these rules. Unknown ids are passed over."""
    known = {rule for ruleset in rulesets() for rule in ruleset.rulebook.rules}
    record.rules = {rule: skill for rule, skill in record.rules.items() if rule in known}
    for rule in dict.fromkeys(rules):
        if rule in known:
            old = record.rules.get(rule, Skill())
            level, seen = within(old.level, 0, 1), tally(old.seen) + 1
            level += (right - level) * max(1 / seen, _LATEST_COUNTS)
            record.rules[rule] = Skill(round(level, 3), tally(seen), not right, today or UNSET)


def weak_rules(record: LearnerRecord) -> set[str]:
    return {rule for rule, skill in record.rules.items() if skill.weak}


def mastery(game: str, record: LearnerRecord) -> list[tuple[str, float, int]]:
    """Each topic's title, its level from 0 to 1, and its answers, counted once for each rule."""
    syllabus = syllabus_of(game)
    skills: dict[str, list[Skill]] = {title: [] for title in syllabus.topics}
    for rule, skill in record.rules.items():
        if rule in syllabus.ruleset.rulebook.rules:
            skills[syllabus.topic_of(rule)].append(skill)
    return [
        (title, _level(found), sum(tally(skill.seen) for skill in found))
        for title, found in skills.items()
    ]


def standings(game: str, record: LearnerRecord) -> list[tuple[str, float, str]]:
    """Each topic's title and level, and the level in words."""
    syllabus = syllabus_of(game)
    rules = syllabus.ruleset.rulebook.rules
    weak = {syllabus.topic_of(rule) for rule in weak_rules(record) if rule in rules}
    return [
        (title, level, _in_words(level, weak=title in weak) if seen else "not met yet")
        for title, level, seen in mastery(game, record)
    ]


def _in_words(level: float, *, weak: bool) -> str:
    if level >= _STRONG:
        return "strong"
    # A level is also low when little has been asked, so it takes a miss to call for review.
    return "needs review" if weak and round(level, 3) < _SHAKY else "getting there"


def _level(skills: Sequence[Skill]) -> float:
    # The cap keeps one well-drilled rule from hiding a weak one.
    weights = [min(tally(skill.seen), _ANSWERS_TO_MASTER) for skill in skills]
    earned = sum(within(s.level, 0, 1) * weight for s, weight in zip(skills, weights, strict=True))
    return earned / max(sum(weights), _ANSWERS_TO_MASTER)
