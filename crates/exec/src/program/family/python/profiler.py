"""Runs a program, and appends its call stacks to a file every few milliseconds.

A handler written in Python would run only between some instructions, and so blame the line after
a slow `x in a`. The watchdog of `faulthandler` needs no turn of the interpreter.
"""

import faulthandler
import os
import sys

import banrye_hosting as hosting

code = hosting.load()
samples = os.open("banrye-samples", os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o600)
faulthandler.dump_traceback_later(0.01, repeat=True, file=samples)
sys.exit(hosting.execute(code, hosting.new_main()))
