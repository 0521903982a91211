"""Bring the catalogues in resources/translations up to date with the code, and compile them.

Qt's lupdate finds `self.tr(…)` by itself. The lower layers have no Qt, so their messages are listed for it.
Translate what is new with `pyside6-linguist`, and run this again.
Qt's own dialogs and menus lack all Vietnamese and some Chinese: qtbase_*.ts have what users meet.
"""

import ast
import json
import re
import shutil
import subprocess
import sysconfig
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parents[1]
CATALOGUES = ROOT / "resources" / "translations"
_MESSAGES = {
    "BuiltOn",
    "Outdated",
    "Message",
    "UserError",
    "Damaged",
    "Locked",
    "DamagedModel",
    "EncoderUnavailable",
    "BadRows",
    "Runaway",
}


def messages() -> Iterator[str]:
    for path in sorted(path for package in ("core", "db", "gui") for path in (ROOT / package).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            match node:
                case ast.Call(ast.Name(name), [ast.Constant(str(text)), *_]) if name in _MESSAGES:
                    yield text


def update(folder: Path) -> None:
    listed = [("Message", text) for text in sorted(set(messages()))]
    with TemporaryDirectory() as scratch:
        lines = (
            f"QT_TRANSLATE_NOOP({json.dumps(context)}, {json.dumps(text, ensure_ascii=False)})\n"
            for context, text in listed
        )
        Path(scratch, "messages.py").write_text("".join(lines), "utf-8")
        common = ("-silent", "-extensions", "py", "-no-obsolete", "-locations", "none", ROOT / "gui", scratch)
        _qt("lupdate", *common, "-ts", folder / "spanloom_vi.ts", folder / "spanloom_zh_CN.ts")
        _qt("lupdate", *common, "-pluralonly", "-ts", folder / "spanloom_en.ts")
    for catalogue in folder.glob("spanloom_*.ts"):
        _group_thousands(catalogue)


def _group_thousands(catalogue: Path) -> None:
    """Qt writes a count by the language's rules only where the translation has `%Ln`."""
    text = catalogue.read_text("utf-8")
    text = re.sub("<numerusform>[^<]*", lambda form: form[0].replace("%n", "%Ln"), text)
    catalogue.write_text(text, "utf-8", newline="\n")


def _qt(tool: str, *arguments: object) -> None:
    program = str(shutil.which(f"pyside6-{tool}", path=sysconfig.get_path("scripts")))
    subprocess.run([program, *map(str, arguments)], check=True)


if __name__ == "__main__":
    update(CATALOGUES)
    _qt("lrelease", "-silent", *CATALOGUES.glob("*.ts"))
