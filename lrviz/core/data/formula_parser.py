"""Reads the right-hand side of R's model notation. Nothing in it is ever evaluated."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import NoReturn

from lrviz.core.base.errors import InputError
from lrviz.core.base.lookup import find
from lrviz.core.base.wording import Phrase, quoted
from lrviz.core.data.formula import (
    PLAIN_NAME,
    ModelFormula,
    Product,
    Variable,
    VariableShape,
    power_of,
)

HIGHEST_POWER, MOST_SPLINE_TERMS = 6, 10
_MOST_PRODUCTS, _DEEPEST = 20_000, 30
_NUMBER = r"(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?(?![\w.])"
_TOKEN = re.compile(rf"`(?:[^`]|``)*`|{_NUMBER}|[\w.]+|\S")
_FUNCTIONS: dict[str, VariableShape] = {
    "log": "log",
    "sqrt": "sqrt",
    "poly": "poly",
    "spline": "spline",
    "c": "categories",
}


# What R calls the same thing.
_SYNONYMS = {
    "factor": "C(x)",
    "as.factor": "C(x)",
    "ns": "spline(x, df)",
    "bs": "spline(x, df)",
    "rcs": "spline(x, df)",
    "i": "x^2",
    "ln": "log(x)",
    "log1p": "log(x + 1)",
    "relevel": "--reference x=level",
}


@lru_cache(maxsize=64)
def parse_formula(
    text: str, names: tuple[str, ...], usual: tuple[str, ...] | None = None, target: str = ""
) -> ModelFormula:
    """Of a table with these column `names`. A dot stands for the `usual` ones, by default all."""
    left, tilde, right = text.partition("~")
    text = right if tilde and left.strip().strip("`") in ("", target) else text
    if "~" in re.sub("`[^`]*`", "", text):
        raise InputError(Phrase("Give only the formula's right-hand side, without the ~."))
    return _Parser(text, names, names if usual is None else usual, target).formula()


class _Parser:
    """Each level of precedence is a method that gives products; the intercept is the empty one."""

    def __init__(self, text: str, names: Sequence[str], usual: Sequence[str], target: str) -> None:
        self._target = target
        self._names, self._usual, self._depth = names, usual, 0
        self._tokens = [  # signs may come from a Chinese keyboard, or from a printed page
            each if re.match(r"[\w`]", each) else unicodedata.normalize("NFKC", each)
            for each in reversed(_TOKEN.findall(text))
        ]

    def formula(self) -> ModelFormula:
        products = self._sum()
        if self._tokens:
            self._unexpected(self._tokens[-1])
        return ModelFormula.of(products)

    def _take(self, *signs: str) -> str | None:
        found = self._tokens and self._tokens[-1].replace("−", "-")
        return self._tokens.pop().replace("−", "-") if found in signs else None

    def _next(self) -> str:
        if not self._tokens:
            raise InputError(Phrase("The formula ends too soon."))
        return self._tokens.pop()

    def _expect(self, sign: str) -> None:
        if (token := self._next()) != sign:
            self._unexpected(token)

    def _unexpected(self, token: str) -> NoReturn:
        raise InputError(
            Phrase(
                "The formula has {token} where it cannot stand. Join terms with +, -, : or *, and "
                "put a name that has spaces or signs between backticks: `like this`.",
                token=quoted(token),
            )
        )

    def _sum(self) -> list[Product]:
        products: list[Product] = []
        sign = self._take("+", "-") or "+"
        while sign:
            part = self._crossing()
            if sign == "+":
                products += part
            elif () in part:
                self._refuse_no_intercept()
            else:
                gone = set(map(frozenset, part))
                products = [each for each in products if frozenset(each) not in gone]
            _check_count(len(products))
            sign = self._take("+", "-") or ""
        return products

    def _crossing(self) -> list[Product]:
        products = self._interaction()
        while self._take("*"):
            other = self._interaction()
            products = _distinct([*products, *other, *_multiplied(products, other)])
        return products

    def _interaction(self) -> list[Product]:
        products = self._power()
        while self._take(":"):
            products = _multiplied(products, self._power())
        return products

    def _power(self) -> list[Product]:
        """Of one column it is that power; of a sum, as in R, its interactions up to that order."""
        products = base = self._atom()
        if not self._take("^"):
            return products
        power = self._whole("^", HIGHEST_POWER)
        match base:
            case [(Variable(column, "line"),)]:
                return [(power_of(column, power),)]
            case [_]:
                self._unexpected("^")
        for _ in range(power - 1):
            products = _distinct([*products, *_multiplied(products, base)])
        return products

    def _atom(self) -> list[Product]:
        token = self._next()
        if token == "(":
            self._depth += 1
            if self._depth > _DEEPEST:
                raise InputError(Phrase("The formula's brackets are nested too deeply."))
            products = self._sum()
            self._expect(")")
            self._depth -= 1
            return products
        if token == "0":
            self._refuse_no_intercept()
        if token in ("1", "."):
            return [()] if token == "1" else [(Variable(name),) for name in self._usual]
        return [(self._call(token) if self._take("(") else Variable(self._column(token)),)]

    def _call(self, function: str) -> Variable:
        if synonym := _SYNONYMS.get(function.lower()):
            raise InputError(
                Phrase(
                    "A formula has no function {name}. Here that is {synonym}.",
                    name=quoted(function),
                    synonym=synonym,
                )
            )
        if (shape := _FUNCTIONS.get(function.lower())) is None:
            raise InputError(
                Phrase(
                    "A formula has no function {name}. It has log(x), log(x + c), sqrt(x), "
                    "poly(x, n), spline(x, df) and C(x); a power is x^2.",
                    name=quoted(function),
                )
            )
        token, size = self._next(), 0.0
        if self._take("("):
            self._call(token)  # which refuses an unknown function by name
            self._unexpected(f"{token}(")
        column = self._column(token)
        if shape == "log" and (sign := self._take("+", "-")):
            size = self._number() * (1 if sign == "+" else -1)
        elif shape in ("poly", "spline"):
            if not self._take(","):
                raise InputError(
                    Phrase("{name} needs a number of terms, as in {name}(x, 3).", name=shape)
                )
            size = self._whole(shape, HIGHEST_POWER if shape == "poly" else MOST_SPLINE_TERMS)
        self._expect(")")
        straight = shape in ("poly", "spline") and size == 1
        return Variable(column) if straight else Variable(column, shape, size)

    def _column(self, token: str) -> str:
        if len(token) > 1 and token.startswith("`"):
            token = token[1:-1].replace("``", "`")
        elif not (re.fullmatch(PLAIN_NAME, token) or token in self._names):
            self._unexpected(token)
        if token == self._target and token not in self._names:
            raise InputError(
                Phrase("{name} is the target, so it cannot be a term.", name=quoted(token))
            )
        return self._names[find(token, self._names, "column")]

    def _number(self) -> float:
        if not re.fullmatch(_NUMBER, token := self._next()) or not float(token) < 1e100:
            self._unexpected(token)
        return float(token)

    def _whole(self, owner: str, most: int) -> int:
        if (number := self._number()) not in range(1, most + 1):
            raise InputError(
                Phrase("{name} takes a whole number from 1 to {most}.", name=owner, most=most)
            )
        return int(number)

    def _refuse_no_intercept(self) -> NoReturn:
        raise InputError(Phrase("A model always has an intercept; the formula cannot remove it."))


def _multiplied(left: list[Product], right: list[Product]) -> list[Product]:
    _check_count(len(left) * len(right))
    return _distinct([tuple(dict.fromkeys(one + other)) for one, other in product(left, right)])


def _distinct(products: list[Product]) -> list[Product]:
    distinct: dict[frozenset[Variable], Product] = {}
    for each in products:
        distinct.setdefault(frozenset(each), each)
    return list(distinct.values())


def _check_count(count: int) -> None:
    if count > _MOST_PRODUCTS:
        raise InputError(
            Phrase("The formula has too many terms: over {most:,}.", most=_MOST_PRODUCTS)
        )
