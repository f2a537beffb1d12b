"""Brings each language's .ts file up to date with the source, and compiles it."""

import ast
import subprocess
import sys
import tomllib
from pathlib import Path
from xml.etree import ElementTree

from lrviz.lessons import course
from lrviz.lessons.glossary import glossary

ROOT = Path(__file__).parent.parent
CATALOGUES = sorted((ROOT / "resources" / "translations").glob("*.ts"))


class Counted(str):
    """A text that has a form for each of a language's plurals."""


def sources() -> list[str]:
    """Every text that needs a translation, file by file."""
    found = []
    for path in sorted((ROOT / "lrviz").rglob("*.py")):
        calls = [
            node
            for node in ast.walk(ast.parse(path.read_bytes()))
            if isinstance(node, ast.Call)
            and getattr(node.func, "id", "") in ("tr", "Phrase", "Plural")
        ]
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            if call.func.id == "Plural":
                found.append(Counted(call.args[2].value))
            elif isinstance(call.args[0], ast.Constant):
                found.append(call.args[0].value)
            elif path.name not in ("wording.py", "language.py", "samples.py"):
                raise ValueError(f"{path}:{call.lineno}: only a literal can be translated")
    index = (ROOT / "resources" / "samples" / "index.toml").read_text(encoding="utf-8")
    for sample in tomllib.loads(index).values():
        found += sample["title"], sample["credit"]
    found += (text for entry in glossary().items() for text in entry)
    for name in course.titles():
        course.find_lesson(name, lambda text: found.append(text) or text)
    return list(dict.fromkeys(each if isinstance(each, Counted) else str(each) for each in found))


def translations(catalogue: Path) -> dict[str, str]:
    """Those that are finished. The forms of a plural are on a line each."""
    return {
        message.findtext("source"): "\n".join(each.text for each in message.iter("numerusform"))
        or message.findtext("translation")
        for message in ElementTree.parse(catalogue).iter("message")
        if message.find("translation").get("type") is None
    }


def update(catalogue: Path, known: dict[str, str]) -> list[str]:
    """Returns the texts that still lack a translation."""
    root = ElementTree.Element("TS", version="2.1", language=catalogue.stem.partition("_")[2])
    context, missing = ElementTree.SubElement(root, "context"), []
    ElementTree.SubElement(context, "name").text = "lrviz"
    for source in sources():
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "source").text = source
        translation = ElementTree.SubElement(message, "translation")
        if isinstance(source, Counted):
            message.set("numerus", "yes")
            for form in known.get(source, "").split("\n"):
                ElementTree.SubElement(translation, "numerusform").text = form
        else:
            translation.text = known.get(source)
        if not known.get(source):
            translation.set("type", "unfinished")
            missing.append(source)
    ElementTree.indent(root, " ")
    catalogue.write_bytes(ElementTree.tostring(root, "utf-8", xml_declaration=True) + b"\n")
    compiler = Path(sys.executable).with_name("pyside6-lrelease")
    subprocess.run([compiler, "-silent", catalogue], check=True)
    return missing


if __name__ == "__main__":
    for each in CATALOGUES:
        print(f"{each.name}: {len(update(each, translations(each)))} to translate")
