"""Play go against the easy bot as a table's page does, run as `python -m tests.bench.table TAPS`."""

import sys
from random import Random

from tests.table.seat import Page

if __name__ == "__main__":
    page, random = Page("new-go").begin("person", "easy", size=19), Random(0)
    for _ in range(int(sys.argv[1])):
        page.tap_anything(random)
