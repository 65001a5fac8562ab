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
