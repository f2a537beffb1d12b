"""Any text as LaTeX that needs no package, and that pdflatex can set."""

import re
import unicodedata

from lrviz.files.exporters.report import printable

_GREEK = "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi o pi rho"
_GREEK += " varsigma sigma tau upsilon phi chi psi omega"
_CAPITALS = "Gamma Delta Theta Lambda Xi Pi Sigma Upsilon Phi Psi Omega"
_SIGNS = "geq leq neq approx infty sim surd sum in"
_MATHEMATICS = {
    sign: name if name == "o" else "\\" + name
    for signs, names in (
        ("αβγδεζηθικλμνξοπρςστυφχψω", _GREEK),
        ("ΓΔΘΛΞΠΣΥΦΨΩ", _CAPITALS),
        ("≥≤≠≈∞∼√∑∈", _SIGNS),
    )
    for sign, name in zip(signs, names.split(), strict=True)
} | {"−": "-"}
_ESCAPES = {
    **{mark: rf"\{mark}" for mark in "#$%&_{}"},
    **{mark: f"{{{mark}}}" for mark in "[]*"},  # these would be options of the `\\` before them
    **{sign: f"${command}$" for sign, command in _MATHEMATICS.items()},
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "`": r"\textasciigrave{}",
    "'": r"\textquotesingle{}",
    '"': r"\texttt{\char34}",
    "“": "``",
    "”": "''",
    "–": r"\textendash{}",
}
_SCRIPTS = {"<sub>": "textsubscript", "<super>": "textsuperscript"}
_LONGEST_PIECE = 12

# A character that the document cannot set shows as its code point, and does not stop the run.
DEFINITIONS = [
    r"\providecommand{\lrvizchar}[2]{\ifdefined\Umathchar#1\else\ifdefined\CJKfamily#1\else",
    r"  \ifcsname u8:\detokenize{#1}\endcsname{\fontencoding{T1}\selectfont#1}%",
    r"  \else{[}U+#2{]}\allowbreak\fi\fi\fi}",
]


def escaped(text: str) -> str:
    """A very long word may be broken, so that it cannot overrun the margin."""

    def word(found: re.Match[str]) -> str:
        whole = found[0]
        size = _LONGEST_PIECE if len(whole) <= 2 * _LONGEST_PIECE else 4
        pieces = (whole[at : at + size] for at in range(0, len(whole), size))
        return r"\allowbreak{}".join("".join(map(_character, piece)) for piece in pieces)

    spelt = re.sub(r"[^ ]+", word, unicodedata.normalize("NFC", printable(text)))
    return re.sub("-(?=-)", "-{}", spelt)  # two hyphens would be set as one dash


def _character(character: str) -> str:
    if character in _ESCAPES or character.isascii():
        return _ESCAPES.get(character, character)
    kind, _, base = unicodedata.decomposition(character).partition(" ")
    if kind in _SCRIPTS and " " not in base:
        return rf"\{_SCRIPTS[kind]}{{{_character(chr(int(base, 16)))}}}"
    if ord(character) < 0x180 and re.fullmatch("030[0-38AC]", base):  # every font has these accents
        return character
    return rf"\lrvizchar{{{character}}}{{{ord(character):04X}}}"
