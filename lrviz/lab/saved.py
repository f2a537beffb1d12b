"""An experiment, and the moment and manner of looking at it."""

from dataclasses import dataclass

from lrviz.lab.experiment import Experiment
from lrviz.lab.frame import Frame
from lrviz.lab.outlook import Layout
from lrviz.lab.race import Race


@dataclass(frozen=True)
class Saved:
    experiment: Experiment
    layout: Layout
    cursor: float = 0.0
    solved: bool = False

    def frame(self) -> Frame:
        """With every run trained to its end, on this thread."""
        race = Race.completed(self.experiment)
        return Frame(self.experiment, race, min(self.cursor, race.end), self.solved)
