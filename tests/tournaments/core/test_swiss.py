from collections import Counter
from random import Random

import pytest

from yomiai.tournaments.core import swiss


def run(size, rounds, seed):
    """Each round's pairs, with the points and the meetings that came before it."""
    rng, points, met = Random(seed), dict.fromkeys(range(size), 0.0), Counter()
    for number in range(rounds):
        ranked = sorted(rng.sample(range(size), size), key=lambda player: -points[player])
        ranks = {p: sum(other > points[p] for other in points.values()) for p in points}
        pairs = swiss.pair(ranked, points, ranks, met, rounds - number - 1, rng)
        assert sorted(p for pair in pairs for p in pair if p is not None) == list(range(size))
        yield pairs, dict(points), met.copy()
        for first, second in pairs:
            met[frozenset((first, second))] += 1
            won = rng.choices([1, 0.5, 0], [9, 2, 9])[0]
            points[first] += won
            if second is not None:
                points[second] += 1 - won


def all_pairings(players):
    if not players:
        yield []
    for other in players[1:]:
        for rest in all_pairings([p for p in players[1:] if p != other]):
            yield [(players[0], other), *rest]


@pytest.mark.parametrize("size", [3, 4, 5, 6, 7, 8])
def test_a_small_field_can_play_everyone_before_anyone_twice(size):
    for seed in range(6):
        rounds = run(size, size - 1 + size % 2, seed)
        pairs = [frozenset(pair) for pairs, _, _ in rounds for pair in pairs]
        assert len(set(pairs)) == len(pairs)


def test_no_pairing_without_repeats_has_closer_scores():
    for seed in range(5):
        for pairs, points, met in run(10, 4, seed):

            def gaps(pairs, points=points):
                return sum((points[a] - points[b]) ** 2 for a, b in pairs)

            fresh = (p for p in all_pairings(range(10)) if not any(met[frozenset(x)] for x in p))
            assert gaps(pairs) == min(map(gaps, fresh))


def test_a_big_field_has_no_repeats_and_the_cpu_meets_someone_new_from_the_bottom():
    for pairs, points, met in run(199, 6, 0):
        assert not any(met[frozenset(pair)] for pair in pairs)
        (odd,) = (first for first, second in pairs if second is None)
        assert points[odd] == min(points[p] for p in points if not met[frozenset((p, None))])
        uneven = [pair for pair in pairs if None not in pair and len({points[p] for p in pair}) > 1]
        assert len(uneven) < len(set(points.values())) + 2


def test_a_stranger_is_found_however_far_down():
    met = Counter(frozenset((0, other)) for other in range(1, 40) if other != 35)
    pairs = swiss.pair(range(40), *[dict.fromkeys(range(40), 0)] * 2, met, 0, Random(0))
    assert [0, 35] in pairs


def test_with_more_rounds_than_opponents_repeats_are_spread_evenly():
    pairs = Counter(frozenset(pair) for pairs, _, _ in run(3, 6, 0) for pair in pairs)
    assert set(pairs.values()) == {2}
