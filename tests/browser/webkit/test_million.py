from tests.browser.kit import Player, finish
from tests.servers import wait_until


def test_a_battle_is_drawn_and_played_and_the_game_has_its_result(phone, server):
    me = Player(server).create("million", ["you", "you"], options={"rates": [100, 10**6]})
    while me.view()["phase"] != "call":
        me.act()
    phone.goto(f"{me.link}?lang=ja#seat={me.token}")
    stage, dock, die = (phone.box(each) for each in (".stage", ".dock", ".defender .die"))
    assert stage.height > 200
    assert stage.bottom <= dock.top + 1
    assert dock.bottom <= 664

    def die_is_painted():
        face = phone.screenshot().crop((die.left + 5, die.top + 5, die.right - 5, die.bottom - 5))
        pips, ground = face.getchannel("G").getextrema()
        return pips < 110 and ground > 220

    wait_until(die_is_painted, 30)
    selecting = "return getComputedStyle(document.querySelector('.status')).webkitUserSelect"
    assert phone.run(selecting) == "none"

    for action in ("high", "stay", "roll"):
        phone.click(f"[data-action={action}]")
    phone.find(".corner.won")
    fought = me.view()["last_battle"]
    assert phone.text(".caller .corner-total") == str(sum(fought["dice"][2:]))

    finish(me)
    phone.driver.refresh()
    assert phone.box(".result .buzzer").bottom <= 664
    assert phone.box(".graph").height > 100
    luck, last = phone.box(".luck table"), phone.box(".luck td:last-child b")
    assert 0 < luck.left < last.right <= luck.right < 390
    assert phone.box(".deciding-dice .art:not(.piece)").height >= 30
