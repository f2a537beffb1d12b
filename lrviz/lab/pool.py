"""All the columns of a table that a model may take. Each model gets its own complete rows."""

from dataclasses import dataclass, field, replace
from itertools import compress
from weakref import WeakValueDictionary

import numpy as np

from lrviz.core.data.arranging import for_formula, with_references
from lrviz.core.data.dataset import Dataset
from lrviz.core.data.formula import ModelFormula, Variable
from lrviz.core.data.formula_parser import parse_formula
from lrviz.core.settings import ModelSettings


@dataclass(frozen=True, eq=False)
class ColumnPool:
    data: Dataset  # NaN where a cell is missing
    usual: tuple[str, ...]  # the features of a model that has no formula
    # A run belongs to one dataset, so the same columns must give that very one again.
    _made: WeakValueDictionary[object, Dataset] = field(
        default_factory=WeakValueDictionary, init=False
    )

    def formula(self, terms: str) -> ModelFormula:
        if terms:
            return parse_formula(terms, self.data.names, self.usual, self.data.target)
        return ModelFormula(tuple((Variable(name),) for name in self.usual))

    def data_for(self, fitting: ModelSettings, required: frozenset[str] = frozenset()) -> Dataset:
        """Without the rows that lack a `required` column. References that do not apply wait."""
        formula = self.formula(fitting.terms)
        both = any(Variable(name) in formula.variables for name in formula.categorical)
        wanted = (*formula.columns, self.data.target)
        references = tuple(each for each in fitting.reference if each[0] in wanted)
        gaps = np.isnan(self.data.minima) if required else ()
        others = required.intersection(compress(self.data.names, gaps)).difference(formula.columns)
        key = formula.columns, formula.categorical, both, references, others
        if (data := self._made.get(key)) is None:
            data = for_formula(self.data, formula, sorted(others))
            levels = {each.name: each.levels for each in data.features} | {
                data.target: data.classes
            }
            present = tuple((name, level) for name, level in references if level in levels[name])
            data = self._made[key] = with_references(data, present)
        return data

    def only(self, names: set[str]) -> "ColumnPool":
        kept = [at for at, name in enumerate(self.data.names) if name in names]
        usual = tuple(name for name in self.usual if name in names)
        data = self.data.with_features(kept)
        return replace(self, data=data, usual=usual or data.names)
