from graphlib import TopologicalSorter

import grimp


def test_no_module_imports_itself_by_way_of_others():
    """Imports inside functions and for type checking count too. import-linter sees only circles between packages."""
    graph = grimp.build_graph("kitgen", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    order = list(TopologicalSorter(imports).static_order())  # its `CycleError` names the circle
    assert order.index("kitgen.engine.game") < order.index("kitgen.games.go")
