"""Seeded damage to texts and data. KITGEN_FUZZ=50 runs fifty times as many cases, and KITGEN_SEED others."""

import os
import re
import traceback
from random import Random

from kitgen.problems import Fault, SourceError

ODD = [
    *"-+*/()[]{}<>&|:;,.'\"\\#$%@!?=_~`^ \n\t",
    *"0 1 -1 2 9 26 999 007 1.5 1e9 nan ² ½ ٣ ９ ① ß İ é 碁 ： 　 😀 \u202e \u0301 \x1b".split(" "),
    *"A1 Z99 I5 A0 AS 10H JOKER pass null true black white a b north ${x} ${ {{ }} [[ ]] ** 《》 [[black]] ..".split(),
    "",
    "9" * 30,
    "9" * 5000,
]


def damaged_text(text, random):
    words = re.findall(r"\w+|\W", text) or [""]
    for _ in range(random.choice((1, 1, 1, 2, 4))):
        start = random.randrange(len(words))
        end = start + random.choice((0, 1, 1, 1, 2, 6))
        words[start:end] = [random.choice((random.choice(ODD), random.choice(ODD), random.choice(words), ""))]
    return "".join(words)


def damaged_data(value, random):
    """The value, of texts, lists and mappings, with one thing in it changed."""
    if not value or random.random() < 0.04:
        return random.choice(([], {}, [value], {"x": value}, random.choice(ODD), [random.choice(ODD)]))
    if isinstance(value, str):
        return damaged_text(value, random) if random.random() < 0.6 else random.choice(ODD)
    items = list(value.items() if isinstance(value, dict) else enumerate(value))
    index, chance = random.randrange(len(items)), random.random()
    key, item = items[index]
    if chance < 0.08:
        del items[index]
    elif chance < 0.16:
        items.append((damaged_text(str(key), random), item))
    elif chance < 0.22:
        items[index] = key, random.choice(items)[1]
    else:
        items[index] = key, damaged_data(item, random)
    return dict(items) if isinstance(value, dict) else [item for _, item in items]


def fuzz(cases, make, read, refusals=()):
    """`read` takes each input that `make` gives, or refuses it in kitgen's own way. Returns how many it took."""
    random, crashes, taken = Random(int(os.environ.get("KITGEN_SEED", 0))), {}, 0
    for _ in range(cases * int(os.environ.get("KITGEN_FUZZ", 1))):
        given = make(random)
        try:
            read(given)
            taken += 1
        except (SourceError, Fault, *refusals):
            pass
        except Exception as error:
            frames = [frame for frame in traceback.extract_tb(error.__traceback__) if "/kitgen/" in frame.filename]
            place = f"{frames[-1].filename}:{frames[-1].lineno}" if frames else ""
            if place not in crashes:
                crashes[place] = f"CRASH {place} {error!r:.200} on {re.sub('9{31,}', '9...', repr(given)):.900}"
                print(crashes[place], flush=True)  # at once, since a deep run may be cut short
    assert not crashes, "\n".join(crashes.values())
    return taken
