"""Questions from standard input, and their replies for people."""

from collections.abc import Iterable, Iterator

import typer

from tutor.asking.answer import Reply
from tutor.cli.report import print_wrapped
from tutor.files.errors import InputError, quoted
from tutor.files.text import decode, named_encoding
from tutor.play.verdict import NOT_ENFORCED


def lines(stream: Iterable[bytes]) -> Iterator[str]:
    """A blank line is a question too, so that each reply is on the same line as its question."""
    for line in stream:
        try:
            yield decode(line, encoding=named_encoding()).strip()
        except InputError:  # it still gets its reply
            yield line.decode("utf-8", "replace").strip()


def print_reply(reply: Reply, *, repeat_question: bool) -> None:
    if repeat_question:
        typer.secho(f"\n{quoted(reply.question)}", bold=True)
    if not reply.covered:
        print_wrapped(reply.message, "", "yellow")
        if reply.answers:
            print("The nearest topics:")
        for answer in reply.answers:
            print_wrapped(f"{answer.title} [{answer.rule}]: {answer.text}", "  ")
        return
    if direct := reply.direct:
        print_wrapped(f"We read that as: {direct.understood}", "")
        if direct.assumes:
            print_wrapped(f"We assume: {' '.join(direct.assumes)}", "")
        said = f"{direct.statement} ({direct.basis_name}) {direct.outcome.refusal}"
        print_wrapped(said.strip(), "", "green")
    elif reply.worked:
        print_wrapped(f"We read that as: {reply.worked.question}", "")
        for ruling in reply.written:
            print_wrapped(f"{NOT_ENFORCED} {ruling.text}", "", "yellow")
        print_wrapped(f"That depends. {reply.needs}" if reply.needs else reply.gist, "", "yellow")
    elif reply.close:
        print_wrapped(reply.CLOSE, "", "yellow")
    answers = [answer for answer in reply.answers if not (reply.worked and answer.is_written)]
    shown = reply.written if reply.worked else [a.written[0] for a in answers if a.is_written]
    for number, answer in enumerate(answers, 1):
        typer.secho(f"{number}. {answer.title} ({answer.basis_name})", bold=True)
        print_wrapped(answer.text, "   ")
        for head, text in answer.grounds + answer.further if number == 1 else answer.grounds:
            print_wrapped(f"{head} {text}", "   ")
        for ruling in answer.written:
            if ruling not in shown:
                print_wrapped(f"{NOT_ENFORCED} {ruling.text}", "   ")
        if answer.is_written:
            print_wrapped("To have it enforced, state it under 'rules' or in the editor.", "   ")
        print_wrapped(f"[{answer.rule}] {answer.source}", "   ")
