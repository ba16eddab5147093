"""One side's choice in one dive: what each play is worth, what it gives away, and why."""

from yomiai.games.bell.chart import Reading, reader, readings_of
from yomiai.games.bell.notation import format_play
from yomiai.games.bell.rules import Play
from yomiai.games.bell.solver.equilibrium import Equilibrium, seen_by
from yomiai.games.bell.solver.review import Meeting, Why

# A difference in value is twice the same difference in winning chance.
UNNOTICED = 0.01
"""A play that loses less, under half a point of winning chance, is as good as the best."""
DECIDED = 1 - 1e-9
DIGITS = 6


def short(value: float) -> float:
    """A value as it goes into JSON."""
    return round(float(value), DIGITS) + 0.0


class Outlook:
    """A dive as one side sees it. A chart's reader has one outlook for each reading."""

    def __init__(self, solved: Equilibrium, side: int, reading: Reading | None = None) -> None:
        position = solved.position
        self.solved, self.side, self.reading = solved, side, reading
        self._rows = {play: row for row, play in enumerate(position.legal(side))}
        self._columns = {reply: column for column, reply in enumerate(position.legal(1 - side))}
        self._payoff = seen_by(side, solved.payoff)
        self.replies = [
            reply
            for reply in self._columns
            if reading is None or reading in readings_of(position, 1 - side, reply)
        ]
        """What the other side may have dropped, for all that this side knows."""
        possible = self._payoff[:, [self._columns[reply] for reply in self.replies]]
        worst = possible.min(axis=1)
        self.worst: dict[Play, float] = dict(zip(self._rows, worst.tolist(), strict=True))
        self.winning = [play for play, value in self.worst.items() if value > DECIDED]
        """The plays that win whatever the other side does."""
        self.mix = solved.mix(side, reading)
        # Whoever can force the result needs no guess, so no mix is needed to judge the plays.
        settled = self.winning or (reading and possible.max(axis=0).min() < -DECIDED)
        self.worth = self.worst if settled else solved.worth(side, reading)
        in_mix = sum(share * self.worth[play] for play, share in self.mix.items())
        self.expected = 1.0 if self.winning else in_mix

    @property
    def forced_win(self) -> bool:
        return bool(self.winning)

    def value(self, play: Play, reply: Play) -> float:
        return float(self._payoff[self._rows[play], self._columns[reply]])

    def loss(self, play: Play) -> float:
        loss = self.expected - self.worth[play]
        return 0.0 if loss < UNNOTICED or (play in self.mix and not self.winning) else loss

    def why(self, play: Play, real_reply: Play, real_reading: Reading | None) -> Why:
        """The reply that punishes a faulty play: the real one if it did, else the most harmful."""
        as_good = [each for each, worth in self.worth.items() if worth > self.expected - 1e-9]
        better = max(as_good, key=lambda each: self.mix.get(each, 0))
        is_read = reader(self.solved.position) == 1 - self.side
        lines = self._lines_when_read(play) if is_read else self._lines(play, better)

        def harm(line: tuple[Play, Reading | None]) -> tuple[bool, float, bool]:
            value = short(self.value(play, line[0]))
            real = line[0] == real_reply and value <= short(self.worth[play])
            return real, -value, line[1] == real_reading

        reply, reading = max(lines, key=harm)
        return {
            "reply": format_play(reply),
            "reading": list(reading) if reading else None,
            "played": self.meeting(play, reply),
            "worth": short(self.worth[play]),
            "better": format_play(better),
            "better_worth": short(self.worth[better]),
            "instead": None if is_read else self.meeting(better, reply),
        }

    def meeting(self, play: Play, reply: Play) -> Meeting:
        dive = self.solved.position.after(self.side, play, reply).dives[-1]
        met: Meeting = {
            "play": format_play(play),
            "weight": dive.weights[self.side],
            "reply_weight": dive.weights[1 - self.side],
            "result": "stays",
            "value": short(self.value(play, reply)),
        }
        if dive.lifted_by == self.side:
            met["result"] = "harpoons" if dive.collision else "lifts"
        elif dive.lifted_by is not None:
            met["result"] = "harpooned" if dive.collision else "loses"
        return met

    def _lines(self, play: Play, better: Play) -> list[tuple[Play, Reading | None]]:
        """The replies of perfect play against which the better play does clearly better."""
        # If we have a forced win, every reply is equally good for them, so all are considered.
        replies = self.replies if self.winning else self.solved.facing(self.side, self.reading)
        # The gap in worth is a mean over these replies, so at least one of them reaches half of it.
        clear = (self.worth[better] - self.worth[play]) / 2
        return [
            (reply, self.reading)
            for reply in replies
            if self.value(better, reply) - self.value(play, reply) >= clear
        ]

    def _lines_when_read(self, play: Play) -> list[tuple[Play, Reading | None]]:
        """Each reading that the play can give, with the reader's answers to it."""
        return [
            (reply, reading)
            for reading in readings_of(self.solved.position, self.side, play)
            for reply in (self.replies if self.winning else self.solved.mix(1 - self.side, reading))
        ]
