"""Stands in for a program: runs the variant that it is handed, and ends a slow one."""

import signal

with open("banrye-variant", encoding="utf-8") as banrye_file:
    banrye_micros, banrye_text = banrye_file.read().split("\n", 1)
if hasattr(signal, "setitimer"):
    signal.setitimer(signal.ITIMER_PROF, int(banrye_micros) / 1e6)
exec(banrye_text)  # noqa: S102 - running it is the job
