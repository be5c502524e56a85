"""Stand-ins for a page that does harm to the process that extracts it. A worker imports them from here."""

import os
import re
import time


class Unruly:
    url = "https://unruly.example/"


class Crashes(Unruly):
    def extract(self, *_):
        time.sleep(0.05)
        os._exit(9)


class Hangs(Unruly):
    def extract(self, *_):
        re.match(r"(a+)+$", "a" * 60 + "b")


def swell():
    held = b"x" * 200_000_000
    time.sleep(60)
    return len(held)
