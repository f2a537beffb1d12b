"""The model as an ONNX graph, with an input for each feature."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from lrviz.core.base.errors import InputError
from lrviz.core.base.expression import Call, Name, Value, call
from lrviz.core.base.wording import Phrase
from lrviz.core.data.dataset import Feature
from lrviz.files.exporters import report
from lrviz.files.exporters.model_file import ModelFile
from lrviz.files.exporters.scoring_program import (
    Assignments,
    ScoringProgram,
    aliases,
    minds_case,
    program_of,
)

try:
    from onnx import TensorProto, helper, numpy_helper
except ImportError as error:
    raise InputError(Phrase("ONNX export needs an optional package: pip install onnx")) from error

_OUTPUTS = ("probabilities", "predicted")
_OPERATORS = {
    "add": "Add",
    "subtract": "Sub",
    "multiply": "Mul",
    "divide": "Div",
    "negate": "Neg",
    "abs": "Abs",
    "exp": "Exp",
    "log": "Log",
    "sqrt": "Sqrt",
    "min": "Min",
    "clip": "Clip",
    "sum": "Sum",
}
_ML = "ai.onnx.ml"
_OPSETS = {"": 13, _ML: 2}  # old enough for most runtimes


class _Graph:
    """Each of the program's values is a tensor of rows × 1."""

    def __init__(self, program: ScoringProgram, classes: Sequence[str]) -> None:
        self._nodes: list[Any] = []
        self._constants: list[Any] = []
        self._inputs: list[Any] = []
        self._tensors: dict[Name, str] = {}
        self._taken = {*(feature.name for feature in program.inputs.values()), *_OUTPUTS}
        self._classes = classes
        self._across = self._constant([1], np.int64)  # the axis along a row

        for name, feature in program.inputs.items():
            self._tensors[name] = self._node("Unsqueeze", self._input(feature), self._across)
        for name, (bound, reached) in program.floors.items():
            under = (bound, name, math.nan, name) if reached else (name, bound, name, math.nan)
            self._tensors[name] = self._value(call("above", *under))
        self._add_stage(program.scaled)
        self._add_scores(program)
        for stage in program.stages:
            self._add_stage(stage)
        self._add_outputs(program)

    def finished(self) -> Any:
        outputs = [
            helper.make_tensor_value_info(
                _OUTPUTS[0], TensorProto.DOUBLE, ["rows", len(self._classes)]
            ),
            helper.make_tensor_value_info(_OUTPUTS[1], TensorProto.STRING, ["rows"]),
        ]
        return helper.make_graph(self._nodes, "lrviz", self._inputs, outputs, self._constants)

    def _input(self, feature: Feature) -> str:
        name = self._unique(feature.name) if feature.name in ("", *_OUTPUTS) else feature.name
        kind = TensorProto.STRING if feature.levels else TensorProto.DOUBLE
        self._inputs.append(helper.make_tensor_value_info(name, kind, ["rows"]))
        if not feature.levels:
            return name
        cases = (str.lower, str.upper, str.title, str)  # ONNX cannot fold case without a locale
        keys = {
            case(text): at
            for case in cases[-1 if minds_case(feature) else 0 :]
            for text, at in aliases(feature).items()
        }
        positions = self._node(
            "LabelEncoder",
            name,
            domain=_ML,
            keys_strings=list(keys),
            values_floats=list(map(float, keys.values())),
            default_float=math.nan,
        )
        return self._cast(positions)

    def _add_stage(self, stage: Assignments) -> None:
        self._tensors |= {name: self._value(formula) for name, formula in stage.items()}

    def _add_scores(self, program: ScoringProgram) -> None:
        first = next(iter(program.inputs))  # stands in, with no weight, where there are no terms
        terms = self._side_by_side([term for _, term in program.terms] or [first])
        for name, score in program.scores.items():
            weighted = self._node("Mul", terms, self._constant(score.weights or [0.0]))
            total = self._node("ReduceSum", weighted, self._across)
            self._tensors[name] = self._node("Add", total, self._constant(score.intercept))

    def _add_outputs(self, program: ScoringProgram) -> None:
        inputs = self._side_by_side(list(program.inputs))
        # x − x is 0 for a number, and NaN for an infinity or NaN.
        zero = self._node("ReduceSum", self._node("Sub", inputs, inputs), self._across)
        self._node("Add", self._side_by_side(program.probabilities), zero, output=_OUTPUTS[0])
        known = self._node("Equal", zero, self._constant(0))
        chosen = self._node("Where", known, self._value(program.chosen), self._constant(-1))
        self._node(
            "LabelEncoder",
            self._cast(self._node("Squeeze", chosen, self._across), TensorProto.INT64),
            output=_OUTPUTS[1],
            domain=_ML,
            keys_int64s=list(range(len(self._classes))),
            values_strings=list(self._classes),
            default_string="",
        )

    def _value(self, value: Value) -> str:
        if isinstance(value, Name):
            return self._tensors[value]
        if not isinstance(value, Call):
            return self._constant(value)
        match value.operation, list(map(self._value, value.arguments)):
            case "equal", pair:
                return self._cast(self._node("Equal", *pair))
            case "above", [a, b, yes, no]:
                return self._node("Where", self._node("Greater", a, b), yes, no)
            case "argmax", each:
                return self._cast(self._node("ArgMax", self._node("Concat", *each, axis=1), axis=1))
            case "pick", [position, *each]:
                table = self._node("Concat", *each, axis=1)
                index = self._cast(position, TensorProto.INT64)
                return self._node("GatherElements", table, index, axis=1)
            case "normal_cdf", [z]:
                # ONNX Runtime has Erf in single precision only.
                single = self._cast(self._node("Div", z, self._constant(2**0.5)), TensorProto.FLOAT)
                twice = self._node("Add", self._cast(self._node("Erf", single)), self._constant(1))
                return self._node("Div", twice, self._constant(2))
            case operation, arguments:
                return self._node(_OPERATORS[operation], *arguments)
        raise AssertionError(value)

    def _side_by_side(self, values: Sequence[Value]) -> str:
        return self._node("Concat", *map(self._value, values), axis=1)

    def _cast(self, tensor: str, kind: int = TensorProto.DOUBLE) -> str:
        return self._node("Cast", tensor, to=kind)

    def _node(self, operator: str, *inputs: str, output: str = "", **attributes: Any) -> str:
        output = output or self._unique(f"{operator}_{len(self._nodes)}")
        self._nodes.append(helper.make_node(operator, inputs, [output], **attributes))
        return output

    def _constant(self, value: Any, kind: type = np.float64) -> str:
        name = self._unique(f"constant_{len(self._constants)}")
        self._constants.append(numpy_helper.from_array(np.array(value, dtype=kind), name))
        return name

    def _unique(self, name: str) -> str:
        while not name or name in self._taken:
            name += "_"
        self._taken.add(name)
        return name


def render(model: ModelFile) -> bytes:
    proto = helper.make_model_gen_version(
        _Graph(program_of(model), model.classes).finished(),
        opset_imports=[helper.make_opsetid(*opset) for opset in _OPSETS.items()],
        producer_name="lrviz",
        doc_string=report.title(model),
    )
    helper.set_model_props(proto, report.facts(model) | {"lrviz": model.to_json().decode()})
    content: bytes = proto.SerializeToString()
    return content
