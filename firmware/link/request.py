"""A linked table that is asked for from outside the screens, as by `pico-hearts play --host`."""


class LinkRequest:
    """On the network. A host lets the first `guests` in unasked, and starts. `once` is for one game only."""

    def __init__(self, is_host: bool, address: str, port: int, guests: int, once: bool) -> None:
        self.is_host = is_host
        self.address = address
        self.port = port
        self.guests = guests
        self.once = once
