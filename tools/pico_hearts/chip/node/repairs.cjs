// Where rp2040js differs from the chip in ways that MicroPython or the game would notice.
'use strict';

const { createHash } = require('node:crypto');
const { BasePeripheral } = require('rp2040js');

const RING_OSCILLATOR_KEY = 0x40060; // its address, as rp2040js indexes peripherals
const RANDOM_BIT_REGISTER = 0x1c;

class RingOscillator extends BasePeripheral {
  constructor(chip, seed) {
    super(chip, 'ROSC');
    this.pool = Buffer.from(String(seed));
    this.used = this.pool.length;
  }

  readUint32(offset) {
    if (offset !== RANDOM_BIT_REGISTER) return super.readUint32(offset);
    if (this.used === this.pool.length) {
      this.pool = createHash('sha512').update(this.pool).digest();
      this.used = 0;
    }
    return this.pool[this.used++] & 1;
  }
}

// Without it `os.urandom` gives a constant.
function addRandomBit(chip, seed) {
  chip.peripherals[RING_OSCILLATOR_KEY] = new RingOscillator(chip, seed);
}

// A UART raises "ready to send" again as soon as it is cleared. It sends at once, so it needs no such interrupt.
function letUartsRest(chip) {
  for (const uart of chip.uart) {
    uart.checkInterrupts = () => chip.setInterrupt(uart.irq, Boolean(uart.interruptStatus & uart.interruptMask));
  }
}

// The CPU's reads go through the flash's cache. A Cortex-M0+ has a hard fault on a misaligned access, and
// MicroPython then spins for ever.
function watchAccesses(chip, cache, onFault) {
  const report = (address, bits) => onFault(`a misaligned ${bits}-bit access at 0x${address.toString(16)}`);
  Object.assign(chip.core, {
    readUint8(address) {
      cache.noteRead(address);
      return chip.readUint8(address);
    },
    readUint16(address) {
      if (address & 1) report(address, 16);
      cache.noteRead(address);
      return chip.readUint16(address);
    },
    readUint32(address) {
      if (address & 3) report(address, 32);
      cache.noteRead(address);
      return chip.readUint32(address);
    },
    writeUint16(address, value) {
      if (address & 1) report(address, 16);
      chip.writeUint16(address, value);
    },
    writeUint32(address, value) {
      if (address & 3) report(address, 32);
      chip.writeUint32(address, value);
    },
  });
}

module.exports = { addRandomBit, letUartsRest, watchAccesses };
