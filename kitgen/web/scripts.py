"""Data for the theme's scripts. A page that is opened from disk may load a script, but may not fetch a file."""

import msgspec


def script_of(name: str, data: object) -> bytes:
    """The script that `kitgen.load` knows by that name."""
    return b"kitgen.loaded[%b]=%b;\n" % (msgspec.json.encode(name), msgspec.json.encode(data))
