"""Put before a program: an `input` that does not flush, and a `print` that only writes."""

import sys as banrye_sys


def input(_prompt: object = "") -> str:
    line = banrye_sys.stdin.readline()
    if not line:
        raise EOFError
    return line.rstrip("\n")


def print(
    *values: object, sep: str = " ", end: str = "\n", flush: bool = False
) -> None:
    banrye_sys.stdout.write(sep.join(map(str, values)) + end)
