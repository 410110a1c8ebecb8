"""What `make transcripts` records of the edge cases: their full words, and the edges they take."""

from functools import cache
from itertools import pairwise
from pathlib import Path

from tests.helpers import RULESETS, SCENARIOS
from tutor.scenario.check import replay, scenario_files
from tutor.scenario.scenario import load_scenario

FOLDER = Path(__file__).parent / "transcripts"
CASES = [(g, path) for g in RULESETS for path in scenario_files(SCENARIOS / g / "edge-cases")]


@cache
def stored(game):
    parts = (FOLDER / f"{game}.txt").read_text("utf-8").split("\n\n")
    return {lines[0]: lines[1:] for lines in map(str.splitlines, parts)}


def transcript(report):
    before = {}
    for step in report.steps:
        verdict = step.verdict
        after = {k: v for k, v in verdict.position.items() if v != {}}
        sign = "+" if verdict.legal else "x"
        yield f"{sign} {verdict.description} [{' '.join(verdict.rules)}; {verdict.basis}]"
        yield f"  {verdict.summary}"
        if verdict.rulings:
            yield f"  Rulings: {', '.join(ruling.id for ruling in verdict.rulings)}"
        if verdict.instead:
            yield f"  Instead: {' '.join(verdict.instead)}"
        if changed := {key: value for key, value in after.items() if before.get(key) != value}:
            yield "  " + "; ".join(f"{key} {_short(value)}" for key, value in changed.items())
        before = after


def _short(value):
    parts = value.values() if isinstance(value, dict) else value
    return "/".join(map(str, parts)) or "-" if isinstance(value, dict | list) else value


def transitions(reports):
    """For each edge of the phase graph, the plainest case that takes it, and at which move."""
    found = {}
    for slug, report in reports.items():
        unusual = False
        for number, checked in enumerate(report.steps, 1):
            step, table = checked.verdict.step, checked.verdict.table
            action = table.actions[type(step.move)]
            unusual |= step.move.word() == "overrule"
            if step.legal and not action.bundle and not unusual:
                rank = bool(table.changed), not action.offered, action.aside, len(report.steps)
                for edge in pairwise((table.ruleset.state(table, step.before), *step.path)):
                    found.setdefault(edge, []).append((rank, number, slug))
    best = {edge: min(cases) for edge, cases in sorted(found.items())}
    return "".join(f"{a} {b} {slug} {number}\n" for (a, b), (_, number, slug) in best.items())


def replayed(game):
    return {path.stem: replay(load_scenario(path, {})) for key, path in CASES if key == game}


if __name__ == "__main__":
    for game in RULESETS:
        reports = replayed(game)
        texts = ["\n".join([slug, *transcript(report)]) for slug, report in reports.items()]
        (FOLDER / f"{game}.txt").write_text("\n\n".join(texts) + "\n", "utf-8")
        (SCENARIOS / game / "transitions.txt").write_text(transitions(reports), "utf-8")
