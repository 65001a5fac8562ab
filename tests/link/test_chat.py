import pytest

from tests.support.fit import misfits


def chat(person):
    return [line for line in person.console if line.startswith("chat")]


def bubble(person):
    found = person.session.chat.bubble
    return found if found and found.visible else None


@pytest.fixture
def three(room):
    people = room.start(2)
    room.run(8000)  # for the news of who has joined
    return people


def test_a_phrase_is_four_presses_away_and_shows_at_the_speakers_face(three, room):
    host, bob, cy = three
    bob.presses("B UP DOWN A")
    assert bob.verb == "Pick"
    room.run(300)
    for person in three:
        plate, shown = person.scene.plates[1], bubble(person)
        assert shown._lines == ["Well played"]
        assert shown.x < plate.x + 40 < shown.x + shown.width + 40
        assert shown.y - 40 < plate.y < shown.y + shown.height
        assert chat(person) == ["chat Bob: Well played"]
    room.run(4000)
    assert (bubble(host), bubble(cy)) == (None, None)
    cy.presses("B UP")
    assert cy.reads("Bob: Well played")
    assert misfits(cy) == []


def test_an_emote_is_a_picture(three, room):
    host, bob, _ = three
    bob.presses("B UP RIGHT A")
    room.run(300)
    assert bubble(host)._emote == host.module("display.sheets").picture("laugh")


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("  Who   has\tthe queen? ", "Who has the queen?"),
        ("\x1b[2Jhi\x01\x07", "?[2Jhi??"),
        ("café {0} %s", "cafe {0} %s"),
        ("don\u2019t déjà\u00a0vu\u2026 да", "don't deja vu... ??"),
        ("W" * 200, "W" * 32),
    ],
)
def test_typed_text_stays_text_and_on_the_glass(room, typed, said):
    host, guest = room.start(1)
    room.run(4000)
    guest.keyboard.type_line(typed)
    host.run_until(lambda: chat(host) and bubble(host) and bubble(guest))
    assert chat(host) == chat(guest) == ["chat Bob: " + said]
    for person in (host, guest):
        left, top, width, height = bubble(person)._box
        assert 0 <= left < left + width <= 240
        assert 0 <= top < top + height <= 240


def test_mute_silences_the_others_but_not_the_news(three, room):
    host, bob, cy = three
    cy.presses("B UP UP LEFT LEFT RIGHT RIGHT LEFT A")
    assert cy.reads("Unmute")
    cy.press("B")
    bob.keyboard.type_line("rude")
    room.run(1000)
    assert (chat(host), chat(cy), bubble(cy)) == (["chat Bob: rude"], [], None)
    bob.power_off()
    cy.run_until(lambda: bubble(cy))
    assert bubble(cy)._lines == ["Bob has lost the link"]


def test_a_seat_says_one_line_a_second_in_order_and_the_history_stays_short(room):
    host, guest = room.start(1)
    for batch in range(3):
        for number in range(3):
            guest.keyboard.type_line(str(3 * batch + number))
        room.run(1500)
        assert len(chat(host)) == 3 * batch + 2
        room.run(2500)
    assert chat(host) == [f"chat Bob: {number}" for number in range(9)]
    assert [text for _, text in host.session.chat.history] == list("345678")


def test_the_chat_says_when_the_table_waits_for_you(room):
    host, guest = room.start(1)
    guest.presses("A A A . A B UP")
    room.run(300)
    assert not guest.reads("Your turn")
    room.play_until(lambda: guest.reads("Your turn"), [host])
    assert host.session.host.hosted.game.turn == 1
    assert misfits(guest) == []


def test_news_that_comes_with_another_screen_is_shown_on_that_one(room):
    people = room.seat(1, rated=True)
    room.run(8000)  # for the news of who has joined
    people[0].choose("Start")
    room.run(1000)
    assert [person.reads("This game is rated") for person in people] == [True, True]
