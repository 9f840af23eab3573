"""A theme as the site's files: a style sheet with light and dark colours, licensed fonts, an icon and a background."""

from collections.abc import Iterable, Iterator

from kitgen.draw.font_licences import font_licences
from kitgen.draw.fonts import face_of
from kitgen.draw.theme import Rgb, Theme, contrast, mixed
from kitgen.draw.typefaces import SANS, Cut, Fonts
from kitgen.draw.web_fonts import web_font

_ALWAYS = "".join(map(chr, range(32, 127))) + "\u00a0‘’“”–—·×…"
_WHITE, _BLACK = (255, 255, 255), (0, 0, 0)
_GLOW = 9.0  # the contrast of coloured type in the dark, which leaves enough on any panel there
_STYLES = {"": (False, False), "-bold": (True, False), "-italic": (False, True), "-bold-italic": (True, True)}
_ICON = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="7" fill="{accent}"/>'
    '<path d="M4 11h24M4 21h24M11 4v24M21 4v24" stroke="#fff" stroke-opacity=".5" stroke-width="1.2"/>'
    '<circle cx="11" cy="21" r="5.4" fill="#fff"/><circle cx="21" cy="11" r="5.4" fill="{gold}"/></svg>'
)


def theme_files(theme: Theme, text: str) -> dict[str, bytes]:
    """Files for one folder, by name. The fonts hold the characters of `text`."""
    characters = frozenset(_ALWAYS + text)
    names: dict[Cut, str] = {}  # roles that share a cut share its file
    rules = []
    for role, name, cut, descriptors in _cuts(theme.fonts):
        file = names.setdefault(cut, f"{name}.woff")
        rules.append(f'@font-face {{ font-family: "Kit {role}"; src: url({file}); {descriptors}font-display: swap; }}')
    files = {file: web_font(cut, characters, file.removesuffix(".woff")) for cut, file in names.items()}
    used = [cut.file for cut in names]
    if theme.fonts != Fonts() and (spare := _spare_characters(names, characters)):
        files["spare.woff"] = web_font(SANS.regular, spare, "spare")
        rules.append('@font-face { font-family: "Kit spare"; src: url(spare.woff); font-display: swap; }')
        used.append(SANS.regular.file)
    files["font-licences.txt"] = font_licences(used).encode("utf-8-sig")
    settings = {name: f"light-dark({_hex(light)}, {_hex(dark)})" for name, (light, dark) in _colours(theme).items()}
    settings |= {f"stated-{role}": colour for role, colour in sorted(theme.palette) if role in ("tint", "soft")}
    settings["columns"] = str(theme.columns or 1)
    rules.append(f":root {{ {' '.join(f'--{name}: {value};' for name, value in settings.items())} }}")
    if theme.page:
        rules.append("@page {{ size: {:g}mm {:g}mm; }}".format(*theme.page))
    if theme.background:
        from kitgen.draw.art import read_art
        from kitgen.draw.svg import write_svg

        files["background.svg"] = write_svg(read_art(*theme.background).scaled(2), theme, for_web=True).encode()
        rules.append("body::before { content: ''; background-image: url(background.svg); }")
    icon = _ICON.format(accent=theme.hex("accent"), gold=_hex(mixed(theme.rgb("gold"), _WHITE, 0.3)))
    return files | {"theme.css": "\n".join(rules).encode() + b"\n", "icon.svg": icon.encode()}


def _spare_characters(cuts: Iterable[Cut], characters: frozenset[str]) -> frozenset[str]:
    """Those that ours sets in place of the theme's fonts. Other scripts are left to the reader's own."""
    ours, faces = face_of(SANS.regular, "en"), [face_of(cut, "en") for cut in cuts]
    return frozenset(one for one in characters if ours.has(one) and not all(face.has(one) for face in faces))


def _cuts(fonts: Fonts) -> Iterator[tuple[str, str, Cut, str]]:
    """Each role, with a name, cut and CSS descriptors for each style. The browser imitates those that are not real."""
    for role, typeface in fonts._asdict().items():
        for style, (bold, italic) in _STYLES.items():
            cut = typeface.cut(bold, italic)
            wanted = bold and not italic if role == "heading" else not (bold and italic)
            if wanted and not (cut.thickened or cut.slanted):
                yield role, role + style, cut, "font-weight: 700; " * bold + "font-style: italic; " * italic


def _colours(theme: Theme) -> dict[str, tuple[Rgb, Rgb]]:
    """Each colour of the page, in the light and in the dark. The dark is made from the ink."""
    paper, ink, plate = map(theme.rgb, ("paper", "ink", "plate"))
    night = _toward(mixed(ink, _BLACK, 0.3), _BLACK, _WHITE, 17.5)
    raised = mixed(night, _WHITE, 0.05)
    colours = {
        "paper": (paper, night),
        "raised": (mixed(paper, _WHITE, 0.6), raised),
        "ink": (ink, _toward(mixed(plate, ink, 0.07), _WHITE, raised, 12)),
        "muted": (theme.rgb("muted"), _toward(theme.rgb("muted"), _WHITE, raised, 7)),
        "line": (mixed(theme.rgb("faint"), paper, 0.45), mixed(night, _WHITE, 0.15)),
        "rim": (theme.rgb("faint"), mixed(night, _WHITE, 0.28)),
        "wash": (plate, raised),
        # Pictures keep their printed colours in the dark: black stones must stay black.
        "plate": (plate, mixed(plate, _BLACK, 0.11)),
        "mount": (mixed(paper, _WHITE, 0.6), mixed(plate, _BLACK, 0.11)),
        "printed-ink": (ink, ink),
    }
    for tone, wash in (("red", "red-tint"), ("blue", "blue-tint"), ("green", "green-tint"), ("brown", "gold-tint")):
        colours[tone] = theme.rgb(tone), _toward(theme.rgb(tone), _WHITE, raised, _GLOW)
        colours[wash] = theme.rgb(wash), mixed(night, theme.rgb(tone), 0.24)
    return colours | {"gold": (theme.rgb("gold"), theme.rgb("gold"))}


def _toward(colour: Rgb, end: Rgb, ground: Rgb, ratio: float) -> Rgb:
    """The colour, mixed with as little of `end` as gives it a contrast on the ground."""
    mixes = (mixed(colour, end, step / 20) for step in range(20))
    return next((mix for mix in mixes if contrast(mix, ground) >= ratio), end)


def _hex(colour: Rgb) -> str:
    return "#" + bytes(colour).hex()
