"""Work for the tests to hand out. A worker imports this module, so it stays light."""

import os
import sys
import time

from minesweeper_tui.engine.errors import MinesweeperError, OffBoardError


class TwoPartError(MinesweeperError):
    def __init__(self, first, second):
        super().__init__(f"{first} and {second}")


def echo(value, report):
    return value


def pid(report):
    return os.getpid()


def count(limit, pause, report):
    for number in range(limit):
        report(number)
        time.sleep(pause)
    return os.getpid()


def until_cancelled(report):
    report(os.getpid())
    while True:
        report()
        time.sleep(0.002)


def stuck(report):
    report(os.getpid())
    while True:
        pass


def refuse(report):
    raise OffBoardError("No such cell.")


def refuse_in_two_parts(report):
    raise TwoPartError("this", "that")


def exhaust_memory(report):
    return bytearray(2**60)


def crash(report):
    raise RuntimeError("bad\x1b[2J")


def die(report):
    os._exit(1)


def unpicklable(report):
    return lambda: None


def noisy(report):
    print("out", flush=True)
    print("err", file=sys.stderr, flush=True)
    return sys.stdin.read()


def surroundings(report):
    return {
        "package": sys.modules["minesweeper_tui"].__file__,
        "niceness": os.nice(0) if hasattr(os, "nice") else None,
    }
