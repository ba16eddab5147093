import pytest

from yomiai.workers.queue import Asker, FairQueue, Priority

GAME, PAGE, _ = Priority


def queue_of(**requests):
    """Tickets are names here. Each begins with the letter of the address that asks for it."""
    queue = FairQueue()
    for priority, tickets in requests.items():
        for ticket in tickets.split():
            queue.add(ticket, Asker(ticket[0], Priority[priority.upper()]))
    return queue


def run_all(queue):
    ran = []
    while queue.order():
        queue.running = queue.order()[0]
        ran.append(queue.running)
        queue.remove(queue.running)
    return " ".join(ran)


@pytest.mark.parametrize(
    ("requests", "order"),
    [
        ({"page": "a1 a2 a3 b1 b2 c1"}, "a1 b1 c1 a2 b2 a3"),
        ({"idle": "s1", "page": "a1 a2", "game": "a3 b1"}, "a3 b1 a1 a2 s1"),
        ({"game": "a1 a2 a3 a4 a5", "page": "b1"}, "a1 a2 a3 b1 a4 a5"),
    ],
)
def test_tickets_run_by_priority_and_by_turns_in_the_order_foretold(requests, order):
    queue = queue_of(**requests)
    assert " ".join(queue.order()) == order
    assert run_all(queue) == order


def test_a_newcomer_waits_only_for_the_running_job():
    queue = queue_of(page="a1 a2 a3")
    queue.running = queue.order()[0]
    queue.add("b1", Asker("b", PAGE))
    assert run_all(queue) == "a1 b1 a2 a3"


def test_a_shared_ticket_has_the_best_of_its_places():
    queue = queue_of(idle="s1", page="a1 a2 a3")
    queue.add(queue.order()[2], Asker("b", PAGE))
    queue.add(queue.order()[-1], Asker("c", GAME))
    assert run_all(queue) == "s1 a1 a3 a2"
