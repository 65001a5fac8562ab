"""The address of a linked table, as it is typed on the command line."""

import socket
from typing import NamedTuple
from urllib.parse import urlsplit

from pico_hearts.errors import UserError

USUAL_PORT = 4278


class LinkRequest(NamedTuple):
    """As firmware/link/request.py has it. The address is in numbers."""

    is_host: bool
    address: str
    port: int
    guests: int = 0
    once: bool = False


def find_table(text: str, is_host: bool, guests: int, once: bool) -> LinkRequest:
    wanted = "give ADDRESS:PORT, such as 192.168.4.1:4278, with a port from 1 to 65535"
    try:
        parts = urlsplit("//" + text.strip())
        name, port = parts.hostname, USUAL_PORT if parts.port is None else parts.port
    except ValueError as error:
        raise UserError(f"{text!r} is no address: {wanted}.") from error
    if not name or not port or parts.path or parts.username:
        raise UserError(f"{text!r} is no address: {wanted}.")
    try:
        return LinkRequest(is_host, socket.gethostbyname(name), port, guests, once)
    except (OSError, UnicodeError) as error:
        raise UserError(f"No IPv4 address is known for {name}: {wanted}.") from error


def check_free(table: LinkRequest) -> None:
    try:
        socket.create_server((table.address, table.port)).close()
    except OSError as error:
        reason = (error.strerror or "").partition(" (")[0]
        raise UserError(
            f"Cannot host at {table.address}:{table.port} ({reason}): "
            "give a free port, and an address of this machine."
        ) from error
