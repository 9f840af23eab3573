"""A designer's pieces and dice, judged by their pixels."""

from dataclasses import replace

import pypdfium2
import pytest
from PIL import Image, ImageStat

from kitgen.draw.page import Page
from kitgen.draw.pdf import write_pdf
from kitgen.draw.theme import Theme
from kitgen.paint.plain import plain_context
from kitgen.parts.kinds.dice import Dice
from kitgen.parts.kinds.pieces import CutPieces
from kitgen.parts.part import Workshop
from kitgen.source.pieces import PieceKind


def pixels(drawing, ink="colour"):
    pdf = write_pdf([Page(drawing.width, drawing.height, drawing.shapes, Theme(ink=ink))], "", "en")
    return pypdfium2.PdfDocument(pdf)[0].render(scale=2).to_pil().convert("RGB")


def pieces(ink, **kinds):
    return CutPieces(kind="pieces", name="Men", pieces=kinds).make(
        Workshop(replace(plain_context("en"), seats=()), (), None, ink)
    )


@pytest.mark.parametrize("shape", ["stone", "counter", "chip", "pawn"])
def test_pieces_in_low_ink_are_mostly_white_and_still_differ_by_seat(shape):
    parts = pieces("low", **{seat: PieceKind(shape=shape, seat=seat, count=1) for seat in ("black", "red", "blue")})
    pictures = [pixels(part.front, "low").convert("L").point(lambda grey: 255 * (grey > 160)) for part in parts]
    assert all(ImageStat.Stat(picture).mean[0] > 0.65 * 255 for picture in pictures)
    assert len({picture.tobytes() for picture in pictures}) == 3
    assert {part.bleed for part in parts} == {"white"}


def test_a_back_takes_the_shape_of_its_front():
    man, king = PieceKind(shape="counter", seat="red", count=1, back="king"), PieceKind(shape="stone", seat="blue")
    (part,) = pieces("colour", man=man, king=king)
    back = pixels(part.back)
    assert back.getpixel((6, 6)) == back.getpixel((20, back.height // 2)) != (255, 255, 255)


def test_dice_of_two_colours_differ_in_low_ink():
    dice = Dice(kind="dice", name="Dice", colours=("white", "black"), faces=("A", "B"))
    white, black = dice.make(Workshop(plain_context("en"), (), None, "low"))
    assert pixels(white.front, "low") != pixels(black.front, "low")


@pytest.mark.parametrize(("face", "is_picture"), [("miss", True), ("Miss", False)])
def test_a_face_is_a_picture_if_it_has_just_that_name(tmp_path, face, is_picture):
    (tmp_path / "art").mkdir()
    Image.new("RGB", (9, 9), "lime").save(tmp_path / "art/miss.png")
    (die,) = Dice(kind="dice", name="Die", faces=(face, "B")).make(
        Workshop(plain_context("en"), (), None, folder=tmp_path)
    )
    assert ((0, 255, 0) in {colour for _, colour in pixels(die.front).getcolors(1 << 20)}) == is_picture
