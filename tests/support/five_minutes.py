"""Working the lessons, the puzzles and the challenges by the buttons."""

from hearts_core import card_name

ARMS = {"Puzzles": "UP", "Lessons": "DOWN", "Ladder": "LEFT", "Challenge": "RIGHT", "Short game": "A"}


def open_arm(device, label):
    """From the title."""
    device.presses("RIGHT " + ARMS[label])


def await_choice(device):
    """Past the introduction, if there is one."""
    device.press_a_until(lambda: device.verb in ("Play", "Pick"))
    device.presses(".")


def answer(device, *chosen):
    """With one card, or three to pass, and then wait for the last word."""
    session = device.session
    for card in chosen:
        device.play(card_name(card))
    if len(chosen) > 1:
        device.presses(". A")
    device.run_until(lambda: device.verb == "Got it" and session.is_hand_over())
    device.presses(".")
    return session


def start_challenge(device, number):
    device._daily_challenge = lambda: number
    open_arm(device, "Challenge")
    device.press("A", 500)


def finish_challenge(device):
    device.press_a_until(lambda: device.selected() == "Done")
