"""No module imports itself, however indirectly. Imports inside functions count too."""

from graphlib import TopologicalSorter

import grimp


def test_there_is_no_import_circle():
    graph = grimp.build_graph("parlour_server", "parlour_sdk", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    # A circle raises CycleError, which names its modules.
    order = list(TopologicalSorter(imports).static_order())
    assert order.index("parlour_sdk.errors") < order.index("parlour_sdk")
