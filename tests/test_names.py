import ast
from collections import defaultdict
from pathlib import Path

import kitgen


def test_no_two_general_classes_share_a_name():
    """Each game has a `State`, `Settings` and `Position` of its own, so the games are left out."""
    package, homes = Path(kitgen.__file__).parent, defaultdict(list)
    for file in package.rglob("*.py"):
        if file.relative_to(package).parts[0] != "games":
            for node in ast.parse(file.read_bytes()).body:
                if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
                    homes[node.name].append(file.relative_to(package).as_posix())
    assert homes["Piece"] == ["engine/view.py"]
    assert {name: files for name, files in homes.items() if len(files) > 1} == {}
