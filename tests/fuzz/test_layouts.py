"""No card layout, however garbled, ends in a traceback."""

import json
from pathlib import Path

import pytest

from tests.content import kitgen
from tests.fuzz.mutate import damaged_data, fuzz

BOX = ["4", "5", "40", "20"]
REGIONS = {
    "shapes": {"box": BOX, "shape": "star", "fill": ["red", "${colour}"], "gradient": "30", "turn": "14"},
    "polygon": {"box": BOX, "points": [["0", "0"], ["9", "0"], ["0", "9"]], "stroke": "ink", "opacity": "0.5"},
    "copies": {"box": BOX, "art": "chip", "repeat": "cost", "gap": "1", "when": ["cost > 1", "type != ${title}"]},
    "text": {"box": BOX, "text": {"en": "[${cost}]{red} [[chip]]"}, "font": "lora", "size": "14", "least": "9"},
    "outline": {"box": BOX, "text": "${title}", "text_stroke": "black", "shadow": "grey", "shadow_offset": ["1", "1"]},
}


@pytest.mark.parametrize("region", REGIONS)
def test_a_layout(region, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("a.csv").write_text("title,type,cost,colour\nA,hero,3,#123456\nB,,0,gold\n")
    Path("base.yaml").write_text("format: 1\nsize: mini\nback: {background: [soft, accent]}")
    types = {"ally": {"accent": "#27664a"}, "hero": {"extends": "ally", "front": {"regions": {"a": {"turn": "90"}}}}}
    layout = {"format": "1", "extends": "base.yaml", "choose": "type", "layouts": types}

    def read(given):
        Path("a.yaml").write_text(json.dumps(given, ensure_ascii=False), "utf-8")
        return kitgen("cards", "a.csv", "--layout", "a.yaml", "--proof", "-o", "a.pdf")

    def make(random):
        if random.random() < 0.3:
            return damaged_data(layout | {"front": {"regions": {"a": REGIONS[region]}}}, random)
        return layout | {"front": {"regions": {"a": damaged_data(REGIONS[region], random)}}}

    result = read(layout | {"front": {"regions": {"a": REGIONS[region]}}})
    assert result.exit_code == 0, result.stderr
    fuzz(25, make, read)
