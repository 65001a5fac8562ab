from hearts_core import card_name, cards
from tests.support.sample_saves import UNKNOWN, files_of, held_by_8c33512


def test_format_1_of_a_linked_table_opens_whole(room):
    host, guest = (room.add(saves=files_of(f"link-1-{role}")) for role in ("host", "guest"))
    guest.run_until(lambda: guest.verb == "Play")
    hands = ("JC KC 2D 3D 6D 7H 8H 9H JH KH", "JD KD AD 8S 9S TS AS 4H 6H AH")
    for seat, (person, hand) in enumerate(zip((host, guest), hands, strict=True)):
        state, result = person.state, person.session.saved_seat.result
        assert " ".join(map(card_name, cards.listed(person.session.view.hand))) == hand
        assert (state.hand_number, len(state.plays), state.totals) == (2, 12, [21, 1, 1, 3])
        assert [(info.name, info.level) for info in state.seats] == [
            ("Ann", 0),
            ("Bob", 0),
            ("", 1),
            ("", 2),
        ]
        assert person.session.sheet.all_rows() == [(21, 1, 1, 3, -1, 0, -1, 0, UNKNOWN, UNKNOWN)]
        assert (result.game_id, result.rated, result.seat) == (722560947, 1, seat)
        assert not result.partners
        assert result.ratings == [1200, 1200, 1200, 1300]
    assert guest.records["last_linked"] == 12345


def test_a_linked_table_of_8c33512_in_mid_hand_opens_whole(room):
    people = {role: room.add(saves=files_of(f"8c33512-{role}")) for role in ("host", "guest")}
    people["guest"].run_until(lambda: people["guest"].verb == "Play")
    for role, person in people.items():
        state = person.state
        assert held_by_8c33512(role) == {
            "hand_number": state.hand_number,
            "totals": state.totals,
            "rated": state.rated,
            "hand": cards.listed(person.session.view.hand),
            "plays": list(state.plays),
            "names": [info.name for info in state.seats],
        }


def test_format_2_of_a_linked_table_opens_with_its_partners(room):
    host, guest = (room.add(saves=files_of(f"link-2-{role}")) for role in ("host", "guest"))
    for seat, person in ((0, host), (2, guest)):
        person.run_until(lambda person=person: person.verb == "Pick")
        result = person.session.saved_seat.result
        assert (person.session.view.rules.partners, result.partners, result.seat) == (True, 1, seat)


def test_a_guest_saves_again_once_the_flash_has_room(room):
    host, guest = room.start(1)
    guest.flash.full = True
    guest.settings["pace"] = 1
    guest.store.settings.save()
    room.play_until(lambda: len(host.state.plays) > 4)
    assert guest.reads("Not saved")
    guest.flash.full = False
    room.play_until(lambda: len(host.state.plays) > 12)
    assert not guest.reads("Not saved")
    assert b'"pace":1' in guest.flash.saves()["settings.a"]


def test_with_a_full_flash_a_table_is_played_unsaved_and_with_no_restart(room):
    host = room.add()
    host.flash.full = True
    host.choose("Linked table")
    host.choose("Host on the network")
    room.ask_to_join()
    host.answer("Request to join", "Let Bob in")
    room.play_until(lambda: host.state.deal and len(host.state.plays) > 4)
    assert (host.reads("Not saved"), host.console.count("ready")) == (True, 1)
    host.session.leave()
    host.wait_for_text("New game")


def test_a_table_that_this_device_cannot_reach_leaves_it_at_the_title(room):
    plain_pico = room.add(has_network=False, saves=files_of("link-1-guest"))
    assert plain_pico.reads("New game")
    assert files_of("link-1-guest").items() <= plain_pico.flash.saves().items()
