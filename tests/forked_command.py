"""Runs `rules-tutor` in a fork of a process that has imported it, which most of a run's time is."""

import multiprocessing
import os
import sys
from pathlib import Path
from subprocess import CompletedProcess
from tempfile import TemporaryDirectory

from tutor.cli.app import main

_STREAMS = ("stdin", "stdout", "stderr")


def run_forked(arguments, cwd, stdin, seconds):
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([__name__])
    with TemporaryDirectory() as folder:
        files = [Path(folder, name) for name in _STREAMS]
        files[0].write_text(stdin or "", "utf-8")
        setting = (arguments, cwd or os.getcwd(), dict(os.environ), files)
        child = context.Process(target=_be_the_command, args=setting)
        child.start()
        child.join(seconds)
        child.kill()
        assert child.exitcode is not None, "the command did not end"
        return CompletedProcess(
            arguments, child.exitcode, *(f.read_text("utf-8") for f in files[1:])
        )


def _be_the_command(arguments, cwd, env, files):
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    for number, (name, path) in enumerate(zip(_STREAMS, files, strict=True)):
        stream = path.open("r" if name == "stdin" else "w", encoding="utf-8")
        os.dup2(stream.fileno(), number)
        setattr(sys, name, stream)
    multiprocessing.set_start_method(None, force=True)  # it has inherited ours
    sys.argv = ["rules-tutor", *arguments]
    main()
