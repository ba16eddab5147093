"""Which lane a job goes to."""

from yomiai.games.contract import Job
from yomiai.workers.lane import Lane

HEAVY_QUEUE = 64
LIGHT_QUEUE = 1000
HEAVY_IDLE_SECONDS = 20
LIGHT_IDLE_SECONDS = 600


class Workers:
    """Heavy jobs share one process, so any number of them need the memory of one.

    Light jobs get a process for each module, so that none waits behind a whole deal, or behind
    another module's first compile.
    """

    def __init__(self, heavy_queue: int = HEAVY_QUEUE) -> None:
        self.heavy = Lane(heavy_queue, HEAVY_IDLE_SECONDS)
        self._light: dict[str, Lane] = {}

    def lane(self, job: Job) -> Lane:
        if job.heavy:
            return self.heavy
        module = job.worker or job.task.partition(":")[0]
        if module not in self._light:
            self._light[module] = Lane(LIGHT_QUEUE, LIGHT_IDLE_SECONDS)
        return self._light[module]

    def close(self) -> None:
        for lane in (self.heavy, *self._light.values()):
            lane.close()
