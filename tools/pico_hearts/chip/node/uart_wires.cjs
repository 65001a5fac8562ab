// The two signal wires of a cable, on whichever UART the firmware has turned on.
'use strict';

const BITS_IN_A_CHARACTER = 10;
const NANOS_PER_SECOND = 1e9;

class UartWires {
  constructor(chip) {
    this.chip = chip;
    this.sent = [];
    this.arriving = [];
    this.nextByte = chip.clock.createAlarm(() => this.deliver());
    for (const uart of chip.uart) uart.onByte = (byte) => this.sent.push(byte);
  }

  // They come at the UART's own speed, so its FIFO overflows while interrupts are off, as on the chip.
  carry(bytes) {
    const wasIdle = this.arriving.length === 0;
    this.arriving.push(...bytes);
    if (wasIdle) this.deliver();
  }

  deliver() {
    const uart = this.chip.uart.find((each) => each.enabled);
    if (!uart) this.arriving = [];
    if (this.arriving.length === 0) return;
    uart.feedByte(this.arriving.shift());
    this.nextByte.schedule((BITS_IN_A_CHARACTER * NANOS_PER_SECOND) / uart.baudRate);
  }

  takeSent() {
    return Buffer.from(this.sent.splice(0));
  }
}

module.exports = { UartWires };
