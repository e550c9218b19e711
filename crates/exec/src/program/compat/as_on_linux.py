"""Runs a program on a large stack, and lets it ask for one as it would on Linux."""

import sys
import threading
from types import CodeType, ModuleType

import banrye_hosting as hosting

# Python refuses 256 MiB on Windows.
LARGEST_STACK = 255 << 20
UNLIMITED = -1


def allow_requests() -> None:
    set_size = threading.stack_size
    vars(threading).update(stack_size=lambda size=0: set_size(min(size, LARGEST_STACK)))
    resource = sys.modules["resource"] = ModuleType("resource")
    vars(resource).update(
        RLIMIT_STACK=3,
        RLIMIT_AS=9,
        RLIM_INFINITY=UNLIMITED,
        getrlimit=lambda _: (UNLIMITED, UNLIMITED),
        setrlimit=lambda _, __: None,
    )


def run(code: CodeType) -> int:
    return hosting.execute(code, hosting.new_main())


def main() -> None:
    code, statuses = hosting.load(), []

    def on_the_large_stack() -> None:
        if sys.implementation.name == "cpython":
            hosting.hide_own_frames()
        statuses.append(run(code))
        # Python lets no thread start once the first has ended.
        for thread in threading.enumerate():
            if thread not in (threading.main_thread(), deep) and not thread.daemon:
                thread.join()

    allow_requests()
    threading.stack_size(LARGEST_STACK)
    deep = threading.Thread(target=on_the_large_stack)
    deep.start()
    deep.join()
    sys.exit(statuses[0])


main()
