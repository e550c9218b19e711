"""Runs a program, and appends its call stacks to a file every few milliseconds.

A handler written in Python would run only between some instructions, and so blame the line after
a slow `x in a`. The watchdog of `faulthandler` needs no turn of the interpreter.
"""

import faulthandler
import os
import sys
import types


def main() -> None:
    del sys.argv[0]
    path = sys.argv[0]
    sys.path[0] = os.path.dirname(path)
    with open(path, "rb") as source:
        code = compile(source.read(), os.path.basename(path), "exec")
    program = types.ModuleType("__main__")
    program.__file__ = path
    sys.modules["__main__"] = program
    samples = os.open("banrye-samples", os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o600)
    faulthandler.dump_traceback_later(0.01, repeat=True, file=samples)
    exec(code, vars(program))  # noqa: S102 - running it is the job


main()
