"""Arithmetic on one row, as a tree that each runnable export translates into its own language."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

_LONGEST_CHAIN = 40  # parsers limit how deep an expression may go


class Expression:
    def __add__(self, other: "Value") -> "Call":
        return call("add", self, other)

    def __sub__(self, other: "Value") -> "Call":
        return call("subtract", self, other)

    def __rsub__(self, other: float) -> "Call":
        return call("subtract", other, self)

    def __rtruediv__(self, other: float) -> "Call":
        return call("divide", other, self)

    def __mul__(self, other: "Value") -> "Call":
        return call("multiply", self, other)

    def __truediv__(self, other: "Value") -> "Call":
        return call("divide", self, other)

    def __neg__(self) -> "Call":
        return call("negate", self)


Value = Expression | float


@dataclass(frozen=True)
class Name(Expression):
    text: str  # made by lrviz, never by the user


@dataclass(frozen=True)
class Call(Expression):
    """Besides the operators above, a language must have these operations:

    abs(a), exp(a), log(a), sqrt(a), normal_cdf(a), min(a, b), clip(a, low, high), sum(a, …);
    equal(a, b), which is 1 or 0; above(a, b, yes, no), which is `yes` where a > b;
    argmax(a, …), the position from 0 of the first largest; pick(position, a, …).
    """

    operation: str
    arguments: tuple[Value, ...]


def call(operation: str, *arguments: Value) -> Call:
    return Call(operation, arguments)


def exp(power: Expression) -> Call:
    """Some languages raise an error where it overflows or underflows."""
    return call("exp", call("clip", power, -700.0, 700.0))


Spellings = Mapping[str, Callable[..., str]]  # from an operation's arguments, as text, to its text


def chain(parts: Sequence[str], joint: str) -> str:
    """The parts joined in brackets, and in nested brackets if they are many."""
    if len(parts) > _LONGEST_CHAIN:
        starts = range(0, len(parts), _LONGEST_CHAIN)
        return chain([chain(parts[at : at + _LONGEST_CHAIN], joint) for at in starts], joint)
    return f"({joint.join(parts)})"


ARITHMETIC: Spellings = {
    "add": "({} + {})".format,
    "subtract": "({} - {})".format,
    "multiply": "({} * {})".format,
    "divide": "({} / {})".format,
    "negate": "(-{})".format,
    "sum": lambda *parts: chain(parts, " + "),
}


def spell(
    value: Value,
    spellings: Spellings,
    name: Callable[[str], str] = str,
    number: Callable[[float], str] = repr,
) -> str:
    """The formula in a language of text, with each name as `name` gives it."""

    def bracketed(value: Value) -> str:
        if isinstance(value, Name):
            return name(value.text)
        if isinstance(value, Call):
            return spellings[value.operation](*map(bracketed, value.arguments))
        assert not isinstance(value, Expression)
        return number(value)

    text = bracketed(value)
    return text[1:-1] if isinstance(value, Call) and value.operation in ARITHMETIC else text
