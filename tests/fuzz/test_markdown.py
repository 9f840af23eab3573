"""A designer's Markdown, damaged, as a rulebook, a rules sheet and a web page."""

from kitgen.build.game import GameFiles
from kitgen.build.options import Options
from kitgen.check.game import check_game
from kitgen.problems import SourceError
from kitgen.source.content import read_collection
from kitgen.web.page import write_page
from kitgen.web.pictures import Pictures
from tests.book.reading import plain_game
from tests.fuzz.mutate import damaged_text, fuzz

RULES = """# Pond
{+See [](page:a), [b][n] and [it](#2-b).+} 2*3<br>![i](art/p.png) x

[n]: https://example.org

## A {#a sheet}
![p](art/p.png "q"){width=40% left}

> [!tip sheet] t
> - ![](art/p.png)

| a | <img src="art/p.png" width=9> |
|-|-|
| 碁《ご》 | |

### R {#r}
---
```
x|o
```
## 2. B {#b aid}
#### C
![](art/p.png){width=9mm} ![](art/p.png){across}
"""


def test_markdown(tmp_path):
    folder = plain_game(tmp_path, RULES, pictures=[("p.png", (40, 30))])

    def build(text):
        folder.write("rules.en.md", text)
        problems = []
        game = check_game(read_collection(folder.content), folder.slug, problems)
        if problems:
            raise SourceError(*problems)
        files = GameFiles(game, "en")
        book = files.book("a4", "colour")
        write_page(game, book, Pictures(book.theme))
        for document in ("rulebook", "rules-sheet"):
            for _, content in files.files(document, Options()):
                assert b"".join(content()).startswith(b"%PDF")

    build(RULES)
    assert fuzz(40, lambda random: damaged_text(RULES, random), build) > 10
