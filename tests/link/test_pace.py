"""A linked table never keeps its player waiting for all of the link's work."""

from pico_hearts.desktop.handheld import Handheld


def test_a_screen_is_up_before_the_link_is_loaded(room):
    host, _ = room.start(1)
    host.power_off()
    host.power_on()
    while not (host.app and host.app.ui.is_up):
        Handheld.run(host, 1)
    assert host.reads("Opening the linked table")
    assert "firmware.link.host" not in host.interpreter.modules
    host.run_until(lambda: host.verb == "Pick")


def test_a_host_unseals_or_seals_one_message_at_a_time(room):
    host, *_ = room.start(3)
    cipher, endpoint = host.module("lib.cipher").Cipher, host.session.host
    serve, ctr, counts = endpoint.serve, cipher._ctr, []

    def counted_serve():
        counts.append(0)
        return serve()

    def counted_ctr(*arguments):
        counts[-1] += 1
        return ctr(*arguments)

    endpoint.serve, cipher._ctr = counted_serve, counted_ctr
    room.play_until(lambda: len(host.state.plays) > 8)
    assert sum(counts) > 50
    assert max(counts) == 1


def test_every_guest_is_sent_a_card_before_the_host_starts_to_slide_it(room):
    host, *_ = room.start(3, pace=1)
    endpoint, unsent = host.session.host, []
    serve = endpoint.serve

    def watched_serve():
        state, is_busy = endpoint.state, serve()
        if endpoint.state is not state and not endpoint.roster.has_changed:
            unsent.append(
                sum(each._sent not in endpoint._checksums for each in endpoint.listener.connections)
            )
        return is_busy

    endpoint.serve = watched_serve
    room.play_until(lambda: len(host.state.plays) > 8)
    assert len(unsent) > 8
    assert not any(unsent[-8:])
