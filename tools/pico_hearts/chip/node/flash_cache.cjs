// The cache through which the CPU reads the flash (RP2040 datasheet, 2.6.3). It holds no data here: it only
// tells hits from misses, and counts the cycles for which a miss would stall the CPU.
'use strict';

const { BasePeripheral } = require('rp2040js');

const CACHE_BYTES = 16 * 1024;
const WAYS = 2;
const LINE_BITS = 3;
const SETS = (CACHE_BYTES >> LINE_BITS) / WAYS;
// A quad read of one line is 28 clocks of the flash, which runs at half the CPU's speed.
const MISS_CYCLES = 56;
const NO_LINE = -1;

// The flash is mapped four times, told apart by the top byte. Only the first mapping fills the cache.
const MAPPING_SHIFT = 24;
const CACHED_MAPPING = 0x10;
const LAST_MAPPING = 0x13;
const CONTROL_KEY = 0x14000; // XIP_CTRL's address, as rp2040js indexes peripherals
const FLUSH_REGISTER = 0x04;

class FlashCache extends BasePeripheral {
  constructor(chip) {
    super(chip, 'XIP_CTRL');
    this.misses = 0;
    this.stalledCycles = 0;
    // By set: the line that was used last, and the other, which a miss replaces.
    this.newer = new Int32Array(SETS);
    this.older = new Int32Array(SETS);
    this.flush();
    chip.peripherals[CONTROL_KEY] = this;
  }

  // The boot ROM flushes the cache after each erase and program.
  writeUint32(offset, value) {
    if (offset === FLUSH_REGISTER && value & 1) this.flush();
  }

  flush() {
    this.newer.fill(NO_LINE);
    this.older.fill(NO_LINE);
  }

  // Call for every read by the CPU, instruction or data, wherever it is.
  noteRead(address) {
    const mapping = address >>> MAPPING_SHIFT;
    if (mapping === CACHED_MAPPING) {
      const line = address >>> LINE_BITS;
      const set = line & (SETS - 1);
      const newer = this.newer[set];
      if (newer === line) return;
      if (this.older[set] !== line) this.miss();
      this.older[set] = newer;
      this.newer[set] = line;
    } else if (mapping > CACHED_MAPPING && mapping <= LAST_MAPPING) {
      this.miss();
    }
  }

  miss() {
    this.misses++;
    this.stalledCycles += MISS_CYCLES;
  }

  takeStalledCycles() {
    const { stalledCycles } = this;
    this.stalledCycles = 0;
    return stalledCycles;
  }

  takeMisses() {
    const { misses } = this;
    this.misses = 0;
    return misses;
  }
}

module.exports = { FlashCache };
