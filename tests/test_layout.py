"""The shape of the source, beyond the layers that import-linter checks."""

import ast
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import grimp

ROOT = Path(__file__).parents[1]
FOLDERS = ("commands", "core", "db", "gui")


def test_no_files_import_one_another_in_a_circle():
    """Imports inside functions, and those for type checking alone, count too."""
    graph = grimp.build_graph("spanloom", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert "spanloom.db.store.project" in TopologicalSorter(imports).static_order()


def test_no_two_classes_share_a_name():
    trees = (ast.parse(path.read_bytes()) for folder in FOLDERS for path in (ROOT / folder).rglob("*.py"))
    names = Counter(node.name for tree in trees for node in tree.body if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []
