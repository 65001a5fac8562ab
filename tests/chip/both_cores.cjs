// Gives every opcode to the fast core and to rp2040js, in seeded states. Prints the first that they run
// differently, or else how many the fast core took.
'use strict';

const { RP2040 } = require('rp2040js');
const { FastCore } = require('../../tools/pico_hearts/chip/node/fast_core.cjs');
const { FlashCache } = require('../../tools/pico_hearts/chip/node/flash_cache.cjs');
const { watchAccesses } = require('../../tools/pico_hearts/chip/node/repairs.cjs');

const [FLASH, RAM, RAM_END, STATES] = [0x10000000, 0x20000000, 0x20042000, 12];
const EDGES = [0, 1, 31, 32, 33, 255, 0x7fffffff, 0x80000000, 0xffffffff, RAM, RAM_END - 4, RAM_END];

let seed = 1;
function random(end = 2 ** 32) {
  seed ^= seed << 13;
  seed ^= seed >>> 17;
  seed ^= seed << 5;
  return (seed >>> 0) % end;
}

const KINDS = [
  random,
  () => random(40),
  () => EDGES[random(EDGES.length)],
  () => RAM + 4 * random(1024),
  () => RAM + random(4096),
  () => FLASH + 4 * random(1024),
];

const noise = Uint8Array.from({ length: RAM_END - RAM }, () => random(256));
const [fast, slow] = [0, 1].map(() => {
  const chip = new RP2040();
  chip.sram.set(noise);
  chip.flash.set(noise);
  new Uint8Array(chip.bootrom.buffer).set(noise.subarray(0, chip.bootrom.byteLength));
  const side = { chip, cache: new FlashCache(chip), fault: null };
  watchAccesses(chip, side.cache, (fault) => (side.fault = fault));
  return side;
});
const fastCore = new FastCore(fast.chip, fast.cache);

function state({ chip: { core }, fault }, cycles) {
  return `${core.registers} ${core.APSR} ${cycles} ${fault}`;
}

function compare(opcode) {
  const at = FLASH + 2 * random(2048);
  const registers = Array.from({ length: 16 }, () => KINDS[random(KINDS.length)]());
  registers[13] = RAM + 4 * random(1024);
  registers[15] = at;
  const [flags, second] = [random(), random(2) ? random() | 0xf800 : random()];
  for (const { chip, cache } of [fast, slow]) {
    chip.flashView.setUint32(at - FLASH, opcode | (second << 16), true);
    chip.core.registers.set(registers);
    chip.core.APSR = flags;
    cache.flush();
    cache.takeStalledCycles();
  }
  const cycles = fastCore.run(1);
  const slowCycles = cycles && slow.chip.core.executeInstruction() + slow.cache.takeStalledCycles();
  if (state(fast, cycles) !== state(slow, slowCycles)) {
    throw new Error(`${opcode.toString(16)}: ${state(fast, cycles)}, not ${state(slow, slowCycles)}`);
  }
  return cycles > 0;
}

let taken = 0;
for (let opcode = 0; opcode <= 0xffff; opcode++) {
  taken += Array.from({ length: STATES }, () => compare(opcode)).includes(true);
  if (opcode % 8 === 7 && Buffer.compare(fast.chip.sram, slow.chip.sram)) {
    throw new Error(`${opcode.toString(16)} or one of the seven before wrote something else`);
  }
}
console.log(taken);
