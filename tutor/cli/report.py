"""A checked file, step by step, for people."""

import shutil
import sys
import textwrap
from collections.abc import Mapping
from typing import Any

import typer

from tutor.engine.words import counted, isolated
from tutor.scenario.report import CheckedStep, Report

_INDENT = " " * 6
_WIDEST = 100
# Kept for the JSON: the other fields already say what these do.
_NOT_SHOWN = ("state",)


def print_report(report: Report, *, quiet: bool) -> None:
    if report.game is None:
        typer.secho(f"ERROR {isolated(str(report.error))}", fg="red")
        return
    if quiet and report.ok:
        return
    typer.secho(f"{report.file}{': ' + isolated(report.title) if report.title else ''}", bold=True)
    for number, step in enumerate(report.steps, 1):
        if step.problems or not quiet:
            _print_step(number, step)
    if not quiet:
        print_wrapped(f"At the end: {position_in_words(report.game.position)}", "  ")
    for problem in report.final_problems:
        print_wrapped(f"FAILED at the end: {problem}.", "  ", "red")
    typer.secho("  OK\n" if report.ok else "  FAILED\n", fg="green" if report.ok else "red")


def print_totals(passed: int, failed: int, unreadable: int) -> None:
    totals = f"{counted(passed + failed + unreadable, 'file')}: {passed} as expected"
    if failed:
        totals += f", {failed} not as expected"
    if unreadable:
        totals += f", {unreadable} could not be used"
    typer.secho(totals + ".", bold=True)


def _print_step(number: int, step: CheckedStep) -> None:
    verdict = step.verdict
    word = "legal" if verdict.legal else "ILLEGAL" if step.problems else "illegal, as expected"
    styled = typer.style(word, fg="green" if verdict.legal else "yellow")
    typer.echo(f"{number:>4}. {verdict.description} - {styled}")
    has_a_source = any(ruling.source for ruling in verdict.rulings)
    basis = verdict.basis_name if has_a_source else verdict.basis_name.lower()
    print_wrapped(f"{verdict.reason} [{verdict.rules[0]}; {basis}]", _INDENT)
    if verdict.instead:
        print_wrapped(f"Instead: {' '.join(verdict.instead)}", _INDENT)
    for problem in step.problems:
        print_wrapped(f"FAILED on line {step.line}: {problem}.", _INDENT, "red")


def print_wrapped(text: str, indent: str, colour: str | None = None) -> None:
    """Wrapped for a terminal; in a log, one line is easier to search."""
    text = isolated(text)
    if not sys.stdout.isatty():
        typer.secho(indent + text, fg=colour)
        return
    width = min(_WIDEST, shutil.get_terminal_size().columns)
    wrapped = textwrap.fill(
        text, width, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False
    )
    typer.secho(wrapped, fg=colour)


def position_in_words(position: Mapping[str, Any]) -> str:
    def shown(value: object) -> str:
        if isinstance(value, dict):
            return ", ".join(f"{isolated(k)} {shown(v)}" for k, v in value.items())
        if isinstance(value, list):
            return ", ".join(map(shown, value)) or "none"
        return "none" if value is None else isolated(str(value))

    def is_empty(value: object) -> bool:
        return not (any(value.values()) if isinstance(value, dict) else value)

    fields = ((k, v) for k, v in position.items() if k not in _NOT_SHOWN and not is_empty(v))
    return "; ".join(f"{key.replace('_', ' ')}: {shown(value)}" for key, value in fields) + "."
