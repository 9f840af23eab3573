"""Bytes as text, in the encodings that spreadsheets, editors and go servers save."""

import codecs

from kitgen.problems import Fault

#: Left to choose among all that it knows, chardet takes short texts for EBCDIC, Mac or DOS.
_IN_USE = (
    *("utf-8", "utf-8-sig", "utf-16", "cp932", "euc_jis_2004", "gb18030", "big5hkscs", "cp949"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1257", "cp874", "iso8859-2", "koi8-r", "cp866"),
)
#: Files that name a national standard are written in Windows' larger form of it.
_WIDER = {"shift_jis": "cp932", "gb2312": "gb18030", "gbk": "gb18030", "euc_kr": "cp949", "big5": "cp950"}


def encoding_of(data: bytes) -> str:
    if data.decode(errors="ignore").encode() == data:
        return "utf-8"  # as nearly every file is, and loading chardet takes a tenth of a second
    import chardet

    # It reads only the start of what it is given, and lines of plain ASCII tell it nothing.
    telling = b"\n".join(line for line in data.splitlines() if not line.isascii())
    return chardet.detect(telling, compat_names=False, include_encodings=_IN_USE)["encoding"] or "utf-8"


def decoded(data: bytes, encoding: str | None = None) -> str:
    """The text in that encoding, or else in the one that it seems to be in. Raises `Fault`."""
    try:
        name = codecs.lookup(encoding or encoding_of(data)).name
        return data.decode(_WIDER.get(name, name))
    except LookupError:
        raise Fault("encoding", f"there is no encoding '{encoding}'; try one such as utf-8 or windows-1250") from None
    except UnicodeError:
        raise Fault("encoding", f"this is not text in {encoding or 'one encoding'}; save it as UTF-8") from None
