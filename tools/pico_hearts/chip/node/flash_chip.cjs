// The flash chip. rp2040js only reads it, so the boot ROM's two routines that change it are done here.
'use strict';

const SECTOR_BYTES = 4096;
const PAGE_BYTES = 256;
const ERASED = 0xff;
// The typical times of the Pico's W25Q16JV.
const ERASE_NANOS_PER_BYTE = 45e6 / SECTOR_BYTES;
const PROGRAM_NANOS_PER_BYTE = 0.4e6 / PAGE_BYTES;

// The ROM's table has a two-letter code and an address for each routine (RP2040 datasheet, 2.8.3).
const TABLE_POINTER = 0x14;
const TABLE_ROW_BYTES = 4;
const CODE_BYTES = 2;
const THUMB_BIT = 1;
const BKPT = 0xbe00;
const BX_LR = 0x4770;
// Any numbers but 0, which is a real program's breakpoint.
const BREAKPOINTS = { RE: 1, RP: 2 };

class FlashChip {
  // `cells` is kept up to date, for the next boot.
  constructor(chip, cells, onPowerCut) {
    this.chip = chip;
    this.cells = cells;
    this.onPowerCut = onPowerCut;
    this.operationsToCut = Infinity;
    this.erases = 0;
    this.duringNextErase = [];
    chip.flash.set(cells);

    const rom = Buffer.from(chip.bootrom.buffer);
    for (let row = rom.readUInt16LE(TABLE_POINTER); rom.readUInt16LE(row); row += TABLE_ROW_BYTES) {
      const breakpoint = BREAKPOINTS[rom.toString('latin1', row, row + CODE_BYTES)];
      if (breakpoint) {
        const routine = rom.readUInt16LE(row + CODE_BYTES) & ~THUMB_BIT;
        rom.writeUInt16LE(BX_LR, rom.writeUInt16LE(BKPT | breakpoint, routine));
      }
    }
  }

  cutPowerDuring(operation) {
    this.operationsToCut = operation;
  }

  takeErases() {
    const { erases } = this;
    this.erases = 0;
    return erases;
  }

  // Says whether the breakpoint was one of ours.
  serve(breakpoint) {
    const { chip, cells } = this;
    if (breakpoint === BREAKPOINTS.RE) {
      const [offset, length] = chip.core.registers;
      this.erases += length / SECTOR_BYTES;
      for (const action of this.duringNextErase.splice(0)) action();
      this.change(offset, length, ERASE_NANOS_PER_BYTE, () => ERASED);
    } else if (breakpoint === BREAKPOINTS.RP) {
      const [offset, source, length] = chip.core.registers;
      // Programming can only clear bits.
      this.change(offset, length, PROGRAM_NANOS_PER_BYTE, (at) => cells[offset + at] & chip.readUint8(source + at));
    } else {
      return false;
    }
    return true;
  }

  change(offset, length, nanosPerByte, newByte) {
    const isCut = --this.operationsToCut === 0;
    const changed = Uint8Array.from({ length: isCut ? length / 2 : length }, (_, at) => newByte(at));
    this.cells.set(changed, offset);
    this.chip.flash.set(changed, offset);
    this.chip.clock.tick(changed.length * nanosPerByte);
    if (isCut) this.onPowerCut();
  }
}

module.exports = { FlashChip };
