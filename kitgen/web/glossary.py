"""Finding a game's terms in its prose.

A term's word often has other uses: "its path runs" is not about a Run. A wrong link misleads and a missed one does
no harm, so a word is linked only where the words on both sides show that it is the noun that the glossary names.
"""

import re
from collections.abc import Iterator, Sequence

from kitgen.compose.document import Definition
from kitgen.spans import CODE, WIDE, Span, Spans, plain

TERM_LINK = "#term_"
_REACH = 24  # characters before a word that can tell how it is used
_KANJI, _KATAKANA, _LETTERS = "\u3400-\u9fff々", "ァ-ヺー", "0-9A-Za-zÀ-ɏͰ-ԯ"

# Not "each", "one" or "that", which may be the subject of a verb.
_NOUN_BEFORE = re.compile(
    r"\b(?:an?|the|every|no|another|your|their|its|our|own|without|among|(?:player|opponent|[A-Z])[’']s|^Each) $",
    re.IGNORECASE,
)
# Any other word may be the real noun, as in "a round table".
_NOUN_AFTER = re.compile(
    r"$|[.,;:!?)]| \(| (?:is|was|has|can|cannot|may|must|does|will|and|or|but|if|when|until|unless|that|which|who"
    r"|in|on|at|to|from|for|with|without|by|as|into|between|before|after|you|then|too|only)\b"
)
_VERB_AFTER_ONE = re.compile(r" [a-z]+[^s\W]s\b")
_ONE_BEFORE = re.compile(r"\b(?:an?|every|another|each) $", re.IGNORECASE)

# Japanese has no spaces. After other kana a term may end a longer word, as 目 does in 折り目.
_JAPANESE_BEFORE = re.compile(r"(?:^|[\s、。：「」（）・のはがをにでともへやたるらばてな]|ない|同じ)$")
_JAPANESE_AFTER = re.compile(r"$|[\s、。：「」（）・のはがをにでともへや]|から|まで|より|だけ")
_DONE_AFTER = re.compile(r"し[たてま]|する|され")  # 逮捕された is still an arrest


def term_anchor(index: int) -> str:
    return f"{TERM_LINK[1:]}{index + 1}"


class Glossary:
    def __init__(self, terms: Sequence[Definition], language: str) -> None:
        self._terms, self._english = terms, language.startswith("en")
        self._names = [plain(term.name).strip() for term in terms]
        longest_first = sorted(enumerate(self._names), key=lambda named: -len(named[1]))
        self._indexes: dict[str, int] = {}
        for index, name in longest_first:
            for form in _forms(name):
                self._indexes.setdefault(form, index)
        edge = _word_edge("".join(self._names))
        self._pattern = re.compile(f"{edge}(?i:{'|'.join(map(re.escape, self._indexes)) or '(?!)'}){edge}")

    def defined_by(self, rule: str) -> set[int]:
        return {index for index, term in enumerate(self._terms) if rule and term.rule == rule}

    def linked(self, spans: Spans, explained: set[int]) -> Spans:
        """The text with a link on each term that is not yet in `explained`, to which it is then added."""
        for match in self._pattern.finditer("".join(map(_letters, spans))):
            index = self._indexes.get(match[0].lower())
            if index is None or index in explained or not self._is_meant(index, match):
                continue
            before, word, after = (
                tuple(_part(spans, *ends)) for ends in ((0, match.start()), match.span(), (match.end(), match.endpos))
            )
            if _can_link(word, spans, self._terms[index].name):
                explained.add(index)
                spans = (*before, *(span._replace(link=f"#{term_anchor(index)}") for span in word), *after)
        return spans

    def _is_meant(self, index: int, match: re.Match[str]) -> bool:
        if (chosen := self._terms[index].link) is not None:
            return chosen
        before = match.string[max(0, match.start() - _REACH) : match.start()]
        after = match.string[match.end() : match.end() + _REACH]
        if re.search(f"[{WIDE}]", match[0]):
            return _is_japanese_noun(before, match[0], after)
        if before.endswith("-") or after.startswith(("-", " of ")):  # "in front of you", "the point of the game"
            return False
        if " " in match[0]:
            return True
        plural = len(match[0]) > len(self._names[index])
        return self._english and _is_english_noun(before, after, plural=plural)


def _is_english_noun(before: str, after: str, *, plural: bool) -> bool:
    if not _NOUN_BEFORE.search(before):
        return False
    if plural:
        return not before.lower().endswith(("another ", "each ", "own "))  # "another runs", "your own runs out"
    return bool(_NOUN_AFTER.match(after) or (_ONE_BEFORE.search(before) and _VERB_AFTER_ONE.match(after)))


def _is_japanese_noun(before: str, word: str, after: str) -> bool:
    if not _JAPANESE_BEFORE.search(before):
        return False
    if "ぁ" <= word[-1] <= "ゖ":  # it may be a verb: 石を押し、
        return not before.endswith(("を", "へ", "に")) and bool(_JAPANESE_AFTER.match(after)) and after[:1] != "、"
    return bool(_JAPANESE_AFTER.match(after) or (len(word) > 1 and _DONE_AFTER.match(after)))


def _can_link(word: Spans, text: Spans, name: Spans) -> bool:
    """Whether the word is plain prose, and any ruby on it is its own and reads as the term's does."""
    if any(span.link or span.colour == CODE or (span.ruby and span not in text) for span in word):
        return False
    if any(span.ruby for span in word) and any(span.ruby for span in name):
        return _reading(word) == _reading(name)
    return True


def _reading(spans: Spans) -> str:
    return "".join(span.ruby or span.text for span in spans)


def _letters(span: Span) -> str:
    """A symbol counts as one character, which is in no term."""
    return "\ufffc" if span.symbol else span.text


def _part(spans: Spans, start: int, end: int) -> Iterator[Span]:
    """The spans between two characters."""
    at = 0
    for span in spans:
        if text := _letters(span)[max(0, start - at) : max(0, end - at)]:
            yield span if span.symbol else span._replace(text=text)
        at += len(_letters(span))


def _word_edge(names: str) -> str:
    """A term is not found in a longer word, as 連 is in 連続. Kanji are slow to compile, so all share this."""
    scripts = [f"[{script}]" for script in (_LETTERS, _KANJI, _KATAKANA) if re.search(f"[{script}]", names)]
    return "".join(f"(?!(?<={script}){script})" for script in scripts)


def _forms(name: str) -> list[str]:
    """The name's plurals and then itself, in small letters."""
    word = name.lower()
    if not (word[-1:].isascii() and word[-1:].isalpha()):
        return [word] if word else []
    return [f"{word}s", f"{word[:-1]}ies" if word.endswith("y") else f"{word}es", word]
