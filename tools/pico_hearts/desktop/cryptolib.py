"""As much of MicroPython's `cryptolib` as the game uses. PyCryptodome numbers its modes the same way."""

from typing import Literal

from Cryptodome.Cipher import AES


class aes:  # noqa: N801
    def __init__(self, key: bytes, mode: Literal[1]) -> None:
        self.encrypt = AES.new(key, mode).encrypt
