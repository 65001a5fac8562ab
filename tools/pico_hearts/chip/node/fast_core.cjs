// Runs the common Thumb instructions (ARMv6-M manual, A5.2) several times faster than rp2040js, with the same
// results and cycles. It leaves to rp2040js any that is rare, or that touches more than the RAM, flash and ROM.
'use strict';

const SP = 13;
const LR = 14;
const PC = 15;
const RAM_START = 0x20000000;
const FLASH_START = 0x10000000;
const REGION_SHIFT = 24;
// A cost in cycles, for an instruction that has not been run.
const DECLINED = 0;
const BRANCH_CYCLES = 2;
const ACCESS_CYCLES = 2;

// Sizes in bytes.
const BYTE = 1;
const HALF = 2;
const WORD = 4;

function views({ buffer }) {
  const bytes = new Uint8Array(buffer);
  return { bytes, halves: new Uint16Array(buffer), words: new Int32Array(buffer), length: bytes.length };
}

function countBits(list) {
  let count = 0;
  for (; list; list &= list - 1) count++;
  return count;
}

class FastCore {
  constructor(chip, cache) {
    this.core = chip.core;
    this.cache = cache;
    this.registers = new Int32Array(chip.core.registers.buffer);
    this.ram = views(chip.sram);
    this.flash = views(chip.flash);
    this.rom = views(chip.bootrom);
    // The flags, each 0 or 1.
    this.negative = this.zero = this.carry = this.overflow = 0;
  }

  // Gives the cycles spent: fewer than `budget` if the next instruction is for rp2040js.
  run(budget) {
    const { core, cache, registers } = this;
    this.negative = core.N ? 1 : 0;
    this.zero = core.Z ? 1 : 0;
    this.carry = core.C ? 1 : 0;
    this.overflow = core.V ? 1 : 0;
    const flashHalves = this.flash.halves;
    let spent = 0;
    while (spent < budget) {
      const at = registers[PC];
      let opcode;
      if (at >> REGION_SHIFT === FLASH_START >> REGION_SHIFT) {
        cache.noteRead(at);
        opcode = flashHalves[(at - FLASH_START) >> 1];
      } else if (this.isReadable(at, HALF)) {
        opcode = this.read(at, HALF);
      } else {
        break;
      }
      registers[PC] = at + HALF;
      const cycles = this.execute(opcode, (at + WORD) | 0);
      if (cycles === DECLINED) {
        registers[PC] = at;
        break;
      }
      spent += cycles + cache.takeStalledCycles();
    }
    core.N = this.negative === 1;
    core.Z = this.zero === 1;
    core.C = this.carry === 1;
    core.V = this.overflow === 1;
    return spent;
  }

  isInRam(address, size) {
    return address >= RAM_START && address - RAM_START < this.ram.length && !(address & (size - 1));
  }

  isReadable(address, size) {
    if (address >= RAM_START) return this.isInRam(address, size);
    const end = address >= FLASH_START ? FLASH_START + this.flash.length : this.rom.length;
    return address >= 0 && address < end && !(address & (size - 1));
  }

  read(address, size) {
    let memory = this.rom;
    if (address >= RAM_START) {
      memory = this.ram;
    } else if (address >= FLASH_START) {
      memory = this.flash;
      this.cache.noteRead(address);
    }
    const offset = address & (FLASH_START - 1);
    return size === WORD ? memory.words[offset >> 2] : size === HALF ? memory.halves[offset >> 1] : memory.bytes[offset];
  }

  // `spare` is how many of the top bits copy the sign.
  load(register, address, size, spare = 0) {
    if (!this.isReadable(address, size)) return DECLINED;
    this.registers[register] = (this.read(address, size) << spare) >> spare;
    return ACCESS_CYCLES;
  }

  store(register, address, size) {
    if (!this.isInRam(address, size)) return DECLINED;
    const { ram } = this;
    const value = this.registers[register];
    const offset = address - RAM_START;
    if (size === WORD) ram.words[offset >> 2] = value;
    else if (size === HALF) ram.halves[offset >> 1] = value;
    else ram.bytes[offset] = value;
    return ACCESS_CYCLES;
  }

  flagged(result) {
    this.negative = result >>> 31;
    this.zero = result === 0 ? 1 : 0;
    return result;
  }

  // To subtract, add the complement and a carry.
  add(left, right, carry) {
    const sum = (left + right + carry) | 0;
    this.carry = ((left & right) | ((left | right) & ~sum)) >>> 31;
    this.overflow = ((left ^ sum) & (right ^ sum)) >>> 31;
    return this.flagged(sum);
  }

  // Each shifts by 0 to 31 bits.
  shiftLeft(value, bits) {
    if (bits) this.carry = (value >>> (32 - bits)) & 1;
    return this.flagged(value << bits);
  }

  shiftRight(value, bits, isSigned) {
    if (bits) this.carry = (value >>> (bits - 1)) & 1;
    return this.flagged(isSigned ? value >> bits : (value >>> bits) | 0);
  }

  // Each odd condition is the opposite of the one before.
  holds(condition) {
    const isLess = this.negative ^ this.overflow;
    const opposite = condition & 1;
    switch (condition >> 1) {
      case 0: return this.zero ^ opposite;
      case 1: return this.carry ^ opposite;
      case 2: return this.negative ^ opposite;
      case 3: return this.overflow ^ opposite;
      case 4: return (this.carry & ~this.zero) ^ opposite;
      case 5: return isLess ^ 1 ^ opposite;
      default: return (isLess | this.zero) ^ 1 ^ opposite;
    }
  }

  jump(address) {
    this.registers[PC] = address & ~1;
    return BRANCH_CYCLES;
  }

  // Gives its cycles. `pc` is what the instruction would read from the PC.
  execute(opcode, pc) {
    const r = this.registers;
    const low = opcode & 7;
    const middle = r[(opcode >> 3) & 7];
    const high = (opcode >> 8) & 7;
    const five = (opcode >> 6) & 31;
    const eight = opcode & 255;
    switch (opcode >> 11) {
      case 0b00000: r[low] = this.shiftLeft(middle, five); return 1;
      case 0b00001: // LSRS
      case 0b00010: // ASRS
        if (!five) return DECLINED;
        r[low] = this.shiftRight(middle, five, opcode >> 12 === 1);
        return 1;
      case 0b00011: { // ADDS or SUBS, of a register or three bits
        const operand = opcode & 0x400 ? five & 7 : r[five & 7];
        const subtracts = (opcode >> 9) & 1;
        r[low] = this.add(middle, operand ^ -subtracts, subtracts);
        return 1;
      }
      case 0b00100: r[high] = this.flagged(eight); return 1; // MOVS
      case 0b00101: this.add(r[high], ~eight, 1); return 1; // CMP
      case 0b00110: r[high] = this.add(r[high], eight, 0); return 1;
      case 0b00111: r[high] = this.add(r[high], ~eight, 1); return 1;
      case 0b01000: return opcode & 0x400 ? this.useAnyRegister(opcode) : this.calculate(five, low, middle);
      case 0b01001: return this.load(high, ((pc & ~3) + eight * WORD) | 0, WORD);
      case 0b01010:
      case 0b01011: return this.accessByRegister((opcode >> 9) & 7, low, (middle + r[five & 7]) | 0);
      case 0b01100: return this.store(low, (middle + five * WORD) | 0, WORD);
      case 0b01101: return this.load(low, (middle + five * WORD) | 0, WORD);
      case 0b01110: return this.store(low, (middle + five) | 0, BYTE);
      case 0b01111: return this.load(low, (middle + five) | 0, BYTE);
      case 0b10000: return this.store(low, (middle + five * HALF) | 0, HALF);
      case 0b10001: return this.load(low, (middle + five * HALF) | 0, HALF);
      case 0b10010: return this.store(high, (r[SP] + eight * WORD) | 0, WORD);
      case 0b10011: return this.load(high, (r[SP] + eight * WORD) | 0, WORD);
      case 0b10101: r[high] = r[SP] + eight * WORD; return 1;
      case 0b10110: return this.pushOrExtend(opcode, low, middle);
      case 0b10111: return high >> 1 === 0b10 ? this.pop(opcode) : DECLINED;
      case 0b11000: return this.storeMany(high, eight);
      case 0b11001: return this.loadMany(high, eight);
      case 0b11010:
      case 0b11011: { // B with a condition, but for the last two, which are UDF and SVC
        const condition = (opcode >> 8) & 15;
        if (condition >= 0b1110) return DECLINED;
        return this.holds(condition) ? this.jump(pc + ((opcode << 24) >> 23)) : 1;
      }
      case 0b11100: return this.jump(pc + ((opcode << 21) >> 20));
      case 0b11110: return this.call(opcode, pc);
      default: return DECLINED;
    }
  }

  calculate(operation, target, right) {
    const r = this.registers;
    const left = r[target];
    switch (operation) {
      case 0b0000: r[target] = this.flagged(left & right); break;
      case 0b0001: r[target] = this.flagged(left ^ right); break;
      case 0b0010: // LSLS
      case 0b0011: // LSRS
      case 0b0100: // ASRS
        if (right & ~31) return DECLINED;
        r[target] = operation === 0b0010 ? this.shiftLeft(left, right) : this.shiftRight(left, right, operation === 0b0100);
        break;
      case 0b0101: r[target] = this.add(left, right, this.carry); break; // ADCS
      case 0b0110: r[target] = this.add(left, ~right, this.carry); break; // SBCS
      case 0b1000: this.flagged(left & right); break; // TST
      case 0b1001: r[target] = this.add(0, ~right, 1); break; // NEGS
      case 0b1010: this.add(left, ~right, 1); break; // CMP
      case 0b1011: this.add(left, right, 0); break; // CMN
      case 0b1100: r[target] = this.flagged(left | right); break;
      case 0b1101: r[target] = this.flagged(Math.imul(left, right)); break;
      case 0b1110: r[target] = this.flagged(left & ~right); break;
      case 0b1111: r[target] = this.flagged(~right); break;
      default: return DECLINED;
    }
    return 1;
  }

  useAnyRegister(opcode) {
    const r = this.registers;
    const source = (opcode >> 3) & 15;
    const target = ((opcode >> 4) & 8) | (opcode & 7);
    const operation = (opcode >> 8) & 3;
    const value = r[source];
    if (source === PC) return DECLINED;
    if (operation === 0b11) { // BX or BLX. An address below zero is the return from an interrupt.
      if (value < 0 || opcode & 7 || (target && source === LR)) return DECLINED;
      if (target) r[LR] = r[PC] | 1;
      return this.jump(value);
    }
    if (target === PC) return operation === 0b10 ? this.jump(value) : DECLINED;
    if (operation === 0b01) this.add(r[target], ~value, 1); // CMP
    else r[target] = (operation === 0b10 ? value : value + r[target]) & (target === SP ? ~3 : ~0); // MOV or ADD
    return 1;
  }

  accessByRegister(operation, register, address) {
    switch (operation) {
      case 0: return this.store(register, address, WORD);
      case 1: return this.store(register, address, HALF);
      case 2: return this.store(register, address, BYTE);
      case 3: return this.load(register, address, BYTE, 24);
      case 4: return this.load(register, address, WORD);
      case 5: return this.load(register, address, HALF);
      case 6: return this.load(register, address, BYTE);
      default: return this.load(register, address, HALF, 16);
    }
  }

  pushOrExtend(opcode, target, value) {
    const r = this.registers;
    switch ((opcode >> 8) & 7) {
      case 0b000: r[SP] += (opcode & 127) * (opcode & 128 ? -WORD : WORD); return 1;
      case 0b010: { // SXTH, SXTB, UXTH or UXTB
        const spare = opcode & 64 ? 24 : 16;
        r[target] = opcode & 128 ? (value << spare) >>> spare : (value << spare) >> spare;
        return 1;
      }
      case 0b100:
      case 0b101: { // PUSH, perhaps of LR too
        const start = r[SP] - WORD * countBits(opcode & 511);
        if (!this.holdsMany(start, opcode & 511)) return DECLINED;
        const end = this.writeMany(start, opcode & 255);
        if (opcode & 256) this.store(LR, end, WORD);
        r[SP] = start;
        return 1 + countBits(opcode & 255);
      }
      default: return DECLINED;
    }
  }

  pop(opcode) {
    const r = this.registers;
    const count = countBits(opcode & 255);
    if (!this.holdsMany(r[SP], opcode & 511)) return DECLINED;
    const returns = (opcode >> 8) & 1;
    const back = returns ? this.read(r[SP] + WORD * count, WORD) : r[PC];
    if (back < 0) return DECLINED;
    r[SP] = this.readMany(r[SP], opcode & 255) + WORD * returns;
    this.jump(back);
    return 1 + count + BRANCH_CYCLES * returns;
  }

  storeMany(base, list) {
    const r = this.registers;
    if ((list >> base) & 1 || !this.holdsMany(r[base], list)) return DECLINED;
    r[base] = this.writeMany(r[base], list);
    return 1 + countBits(list);
  }

  loadMany(base, list) {
    const r = this.registers;
    if ((list >> base) & 1 || !this.holdsMany(r[base], list)) return DECLINED;
    r[base] = this.readMany(r[base], list);
    return 1 + countBits(list);
  }

  // A list has a bit for each register. Reading and writing give the address after the last.
  holdsMany(start, list) {
    return this.isInRam(start, WORD) && this.isInRam(start + WORD * (countBits(list) - 1), WORD);
  }

  readMany(address, list) {
    for (let register = 0; list >> register; register++) {
      if (!((list >> register) & 1)) continue;
      this.registers[register] = this.ram.words[(address - RAM_START) >> 2];
      address += WORD;
    }
    return address;
  }

  writeMany(address, list) {
    for (let register = 0; list >> register; register++) {
      if (!((list >> register) & 1)) continue;
      this.ram.words[(address - RAM_START) >> 2] = this.registers[register];
      address += WORD;
    }
    return address;
  }

  // BL, whose two halves each have part of the distance. Only those within 4 MB have all five top bits set.
  call(opcode, pc) {
    if (!this.isReadable(pc - HALF, HALF)) return DECLINED;
    const second = this.read(pc - HALF, HALF);
    if (second >> 11 !== 0b11111) return DECLINED;
    this.registers[LR] = pc | 1;
    return 1 + this.jump(pc + ((opcode << 21) >> 9) + (second & 0x7ff) * HALF);
  }
}

module.exports = { FastCore };
