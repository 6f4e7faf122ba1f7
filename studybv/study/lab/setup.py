"""Everything that decides what the lab shows, at one moment."""

from dataclasses import dataclass

from studybv.sim import LEARNERS, SimulationError
from studybv.sim.settings import Settings
from studybv.sim.sweeps import expand


@dataclass(frozen=True)
class Setup:
    learner: str
    settings: Settings
    """One value for every setting of the learner."""
    axis: str
    """The setting that the curves are drawn against."""
    along: tuple[float, ...]
    """The axis's values, each of which goes with the other settings."""
    rival: str = ""
    training_error: bool = False


def objection(learner: str, settings: Settings) -> str:
    """Why these settings do not go together, if they do not. It runs no simulation."""
    try:
        expand(LEARNERS[learner], settings)
    except SimulationError as error:
        return str(error)
    return ""
