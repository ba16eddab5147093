"""The rules and the solver from Python: python examples/library.py"""

from yomiai.games.bell.notation import format_play, format_record, replay
from yomiai.games.bell.solver import solve

position = replay("3 1 2 1b 4 4c 2h 5c 3 | 1:2+5 6:- 8:8 4:9 5:6")
print("scores:", position.scores)
print("the first side may play:", *map(format_play, position.legal(0)))

solved = solve(format_record(position))
print(f"P(first wins) - P(second wins) = {solved.value:.4f}")

following = position.dive((9,), (7,))
print("after 9:7, the pile goes to side", following.dives[-1].lifted_by)
