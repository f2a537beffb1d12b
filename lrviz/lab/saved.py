"""An experiment, and the moment and manner of looking at it."""

from dataclasses import dataclass

from lrviz.lab.experiment import Experiment
from lrviz.lab.frame import Frame
from lrviz.lab.run_group import RunGroup
from lrviz.lab.view_state import Layout


@dataclass(frozen=True)
class Saved:
    experiment: Experiment
    layout: Layout
    cursor: float = 0.0
    solved: bool = False

    def frame(self) -> Frame:
        """With every run trained to its end, on this thread."""
        run_group = RunGroup.completed(self.experiment)
        return Frame(self.experiment, run_group, min(self.cursor, run_group.end), self.solved)
