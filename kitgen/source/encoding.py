"""Bytes as text, in the encodings that spreadsheets, editors and go servers save."""

import codecs
import re
from contextlib import suppress

from kitgen.problems import Fault

_USUAL = ("cp1252", "cp932")  # those of English and Japanese
_COMMON = ("utf-8", "cp1250", "cp1251", "cp1254", "koi8-r", "gb18030", "big5hkscs", "cp949", "euc_jis_2004")
_RARE = ("iso8859-2", "cp866", "cp874", "cp1253", "cp1257")
#: Files that name a national standard are written in Windows' larger form of it.
_WIDER = {"shift_jis": "cp932", "gb2312": "gb18030", "gbk": "gb18030", "euc_kr": "cp949", "big5": "cp950"}
_FIELD_END = re.compile(rb'[\r\n\t,;"]|(?<![\x80-\xff])[\[\]]')
#: Three katakana, or a circled number. chardet rules Shift-JIS out for a list of names that are all in katakana.
_ONLY_SHIFT_JIS = re.compile(rb"(?:\x83[\x40-\x96]|\x81\x5b){3}|(?<![\x80-\xff])\x87[\x40-\x53]")
_CLEAR_LEAD = 1.25  # times the next reading's score


def decoded(data: bytes, encoding: str | None = None) -> str:
    """The text in that encoding, or else in the one that it seems to be in. Raises `Fault`."""
    try:
        name = codecs.lookup(encoding).name if encoding else _encoding_of(data)
        return data.decode(_WIDER.get(name, name))
    except LookupError:
        raise Fault("encoding", f"there is no encoding '{encoding}'; try one such as utf-8 or windows-1250") from None
    except UnicodeError:
        raise Fault("encoding", f"this is not text in {encoding or 'one encoding'}; save it as UTF-8") from None


def _encoding_of(data: bytes) -> str:
    with suppress(UnicodeError):
        data.decode()
        return "utf-8"  # bytes that are valid as this are hardly ever anything else
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if _ONLY_SHIFT_JIS.search(data):
        return "cp932"
    return _likeliest(b" ".join(field for field in _FIELD_END.split(data) if not field.isascii()))


def _likeliest(fields: bytes) -> str:
    """Judged on the fields outside ASCII alone, as English headings and SGF moves would outvote them."""
    import chardet

    # Left to choose among all that it knows, chardet takes short texts for EBCDIC, Mac or DOS.
    among = (*_USUAL, *_COMMON, *_RARE)
    guesses = chardet.detect_all(fields, ignore_threshold=True, compat_names=False, include_encodings=among)
    evidence = len(fields) - len(fields.decode("ascii", "ignore"))
    # The less there is to go by, the more it counts that an encoding is usual.
    weights = dict.fromkeys(_USUAL, 1.5 + 2 / evidence) | dict.fromkeys(_RARE, 0.6)
    scores = dict.fromkeys(_USUAL, 0.0)
    for guess in guesses:
        if name := guess["encoding"]:
            scores[name] = guess["confidence"] * weights.get(name, 1)
    readings: dict[str, str] = {}
    for name in sorted(scores, key=scores.__getitem__, reverse=True):
        with suppress(UnicodeError):
            readings.setdefault(fields.decode(name), name)
    best, *others = list(readings.values()) or ["utf-8"]
    lone_character = evidence <= 2 and len(fields.decode(best)) < len(fields)
    if best not in _USUAL and others and (lone_character or scores[best] < _CLEAR_LEAD * scores[others[0]]):
        advice = "save it as UTF-8, or for a deck name its encoding with --encoding"
        raise Fault("encoding", f"the text could be {best} or {others[0]}; {advice}")
    return best
