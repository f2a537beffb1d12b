"""Works out an exercise's answer, such as `{after.loss} < {loss} / 2`. Nothing is run as code."""

import ast
import math
import operator
from collections.abc import Callable
from typing import Any

from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase, quoted
from lrviz.lessons.caption_values import ASKED, SceneNumbers

_SIGNS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: math.pow,
    ast.USub: operator.neg,
    ast.Not: operator.not_,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.Eq: operator.eq,
    ast.And: all,
    ast.Or: any,
}
_FUNCTIONS: dict[str, Callable[..., float]] = {
    "abs": abs,
    "exp": math.exp,
    "ln": math.log,
    "min": min,
    "max": max,
}


def worked_out(text: str, numbers: SceneNumbers) -> float:
    """1 for what is true and 0 for what is false. NaN where a number is lacking."""
    values = {"yes": 1.0, "no": 0.0}

    def named(asked: Any) -> str:
        value = numbers.value(asked)
        values[name := f"fact_{len(values)}"] = math.nan if value is None else float(value)
        return name

    source = ASKED.sub(named, text.strip() or "no").replace("^", "**").replace("−", "-")
    try:
        return float(_value(ast.parse(source, mode="eval").body, values))
    except ArithmeticError:
        return math.nan
    except (SyntaxError, KeyError, TypeError, ValueError, RecursionError) as error:
        raise InputError(
            Phrase(
                "{text} cannot be worked out. It may have numbers, facts in braces, + - * / ^, "
                "comparisons, and, or, not, abs, exp, ln, min and max.",
                text=quoted(text),
            )
        ) from error


def _value(node: ast.expr, values: dict[str, float]) -> Any:
    def of(part: ast.expr) -> Any:
        return _value(part, values)

    match node:
        case ast.Constant(int() | float() as number):
            return float(number)
        case ast.Name(name):
            return values[name]
        case ast.UnaryOp(sign, operand):
            return _SIGNS[type(sign)](of(operand))
        case ast.BinOp(left, sign, right):
            return _SIGNS[type(sign)](of(left), of(right))
        case ast.BoolOp(sign, parts):
            return _SIGNS[type(sign)]([of(each) > 0 for each in parts])
        case ast.Compare(left, signs, others):
            sides = [of(each) for each in (left, *others)]
            return all(_SIGNS[type(sign)](*sides[at : at + 2]) for at, sign in enumerate(signs))
        case ast.Call(ast.Name(name), arguments, []):
            return _FUNCTIONS[name](*map(of, arguments))
    raise SyntaxError
