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

    def frame(self, trained: bool = True) -> Frame:
        """Made on this thread. The exact fit alone is there even if the runs are not `trained`."""
        run_group = RunGroup.completed(self.experiment, trained or not self.solved)
        return Frame(self.experiment, run_group, min(self.cursor, run_group.end), self.solved)
