"""Text in the encoding that its country's Windows saves is read as it was typed."""

import pytest

from kitgen.problems import Fault
from kitgen.source.encoding import decoded
from kitgen.source.files import read_text

TEXTS = {
    "cp1250": ["Zażółć gęślą jaźń. Weź dwie karty.", "Łucznik", "Příliš žluťoučký kůň"],
    "iso8859-2": ["Zażółć gęślą jaźń"],
    "cp1254": ["İki kart çek ve bağışla.", "Kılıç"],
    "cp1251": ["Возьмите две карты.", "Дракон"],
    "koi8-r": ["Возьмите две карты."],
    "cp866": ["Возьмите две карты."],
    "gbk": ["抽两张牌。"],
    "big5": ["抽兩張牌。"],
    "cp949": ["카드를 두 장 뽑는다", "드래곤"],
    "euc_jp": ["カードを1枚引く。"],
    "cp932": ["カードを1枚引く。"],
    "cp1252": ["Größe", "Niño", "Déjà vu", "Città", "Don’t draw – discard.", "A naïve guess.", "Pay £5", "3×"],
    "utf-8": ["é", "火", "🔥"],
    "utf-16": ["é", "火", "plain"],
}


@pytest.mark.parametrize(("encoding", "text"), [(name, text) for name, texts in TEXTS.items() for text in texts])
def test_one_cell_among_english_ones_is_enough(encoding, text):
    table = f"title,text,count\n{text},Draw one card and then discard one card.,2\n"
    assert decoded(table.encode(encoding)) == table


def test_the_telling_cell_may_come_late_in_a_long_file():
    table = "title,text\n" + "Card,Draw one card.\n" * 20_000 + "Дракон,Возьмите две карты.\n"
    assert decoded(table.encode("cp1251")) == table


def test_a_guess_is_told_with_a_word_to_judge_it_by(tmp_path, capsys):
    path = tmp_path / "deck.csv"
    path.write_text("title,text\nДракон,Возьмите две карты.\n", "cp1251")
    read_text(path)
    assert "read as cp1251, which gives 'Дракон'" in capsys.readouterr().err
    path.write_text("title\n龙\n", "gbk")
    assert read_text(path, "gb2312") == "title\n龙\n"
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize(("encoding", "message"), [("utf-8", "not text in utf-8"), ("rot13", "no encoding")])
def test_a_named_encoding_must_fit(encoding, message):
    with pytest.raises(Fault, match=message):
        decoded(b"caf\xe9", encoding)
