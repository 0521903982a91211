"""The ready-made projects of the welcome page."""

from pathlib import Path

from spanloom.core.encoders.catalogue import DEFAULTS
from spanloom.core.files import replacing
from spanloom.core.home import writable_home
from spanloom.core.io.options import ReadOptions
from spanloom.core.setup import Language
from spanloom.db.operations import structuring
from spanloom.db.operations.creating import create_project
from spanloom.db.operations.importing import import_files
from spanloom.db.operations.labels import change_label
from spanloom.db.store.project import Project
from spanloom.db.store.schema import SUFFIX
from spanloom.resources import FOLDER

_CHINESE_LABELS = {
    "人名": "人的姓名，不含职务和称谓。例：工程师[姜柏年]介绍。",
    "地名": "国家、城市、区县、山川和道路的名称。例：[济南]的新隧道。",
    "机构": "公司、学校、医院和政府部门的全称，其中的地名不再单独标注。例：[市交通运输局]。",
}
_LINKED_LABELS = {
    "BĐS": "Một bất động sản, hoặc từ nhắc lại nó. Ví dụ: [căn góc], [lô này].",
    "Giá": "Giá bán hoặc giá thuê.",
    "Diện tích": "Diện tích, kèm đơn vị.",
    "Địa chỉ": "Cả địa chỉ, từ tên đường đến quận.",
    "Quận": "Quận hoặc huyện, nằm trong một địa chỉ.",
}


def demo_project(name: str) -> Path:
    """The file of the demo `vi`, `zh` or `links`. It is made on first use, and keeps what is done in it."""
    path = writable_home() / "demos" / f"demo-{name}{SUFFIX}"
    if not path.exists():
        path.parent.mkdir(exist_ok=True)
        language = Language.CHINESE if name == "zh" else Language.VIETNAMESE
        guidelines = {"zh": _CHINESE_LABELS, "links": _LINKED_LABELS}.get(name, {})
        with replacing(path) as aside:
            preset, encoder = None if guidelines else "real-estate", DEFAULTS[language].source
            create_project(aside, language, preset=preset, labels=guidelines, encoder=encoder)
            with Project.open(aside) as project:
                for label, guideline in guidelines.items():
                    change_label(project, label, guideline=guideline)
                if name == "links":
                    _define_links(project)
                import_files(project, [FOLDER / "demo" / f"{name}.jsonl"], ReadOptions())
    return path


def _define_links(project: Project) -> None:
    structuring.set_nested(project, True)
    structuring.set_chains(project, True)
    for label, parser, relation in ("Giá", "money", "giá của"), ("Diện tích", "area", "diện tích của"):
        change_label(project, label, parser=parser)
        structuring.add_relation(project, relation, [label], ["BĐS"])
