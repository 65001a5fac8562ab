// A Pico on its board, from one reset to the next.
'use strict';

const { RP2040 } = require('rp2040js');
const { FastCore } = require('./fast_core.cjs');
const { FlashCache } = require('./flash_cache.cjs');
const { FlashChip } = require('./flash_chip.cjs');
const { LcdWires } = require('./lcd_wires.cjs');
const repairs = require('./repairs.cjs');
const { UartWires } = require('./uart_wires.cjs');
const { UsbConsole } = require('./usb_console.cjs');

const NANOS_PER_MS = 1e6;
const NANOS_PER_SECOND = 1e9;
const CRYSTAL_HZ = 12e6; // on which the CPU runs only round a lightsleep
const SECOND_STAGE_BOOT = 0x10000000;
const WATCHDOG = 0x40058000;
const USB_SENSE_GPIO = 24;
const FIRST_ADC_GPIO = 26;
const ADC_TOP = 4095;
const LONGEST_RUN = 1 << 24; // cycles, so that their count stays a small integer
const SILENT = Object.fromEntries(['debug', 'info', 'warn', 'error'].map((level) => [level, () => {}]));

class Pico {
  constructor(board, seed) {
    const chip = new RP2040();
    this.chip = chip;
    this.board = board;
    this.stopped = null;
    this.faults = new Set();
    this.sleptNanos = this.deepSleptNanos = 0;

    chip.logger = SILENT;
    chip.loadBootrom(board.rom);
    this.flashChip = new FlashChip(chip, board.flash, () => (this.stopped = 'power cut'));
    this.flashCache = new FlashCache(chip);
    this.fastCore = new FastCore(chip, this.flashCache);
    this.lcd = new LcdWires(chip, board.lcdPins, this.faults);
    this.console = new UsbConsole(chip, board.onUsb);
    this.cable = new UartWires(chip);
    repairs.addRandomBit(chip, seed);
    repairs.letUartsRest(chip);
    repairs.watchAccesses(chip, this.flashCache, (fault) => this.lockUp(fault));

    chip.onBreak = (code) => {
      if (!this.flashChip.serve(code)) this.lockUp('the CPU met a breakpoint or an undefined instruction');
    };
    const watchdog = chip.findPeripheral(WATCHDOG);
    watchdog.onWatchdogTrigger = () => {
      watchdog.alarm.enable = false;
      this.stopped = 'reset';
    };
    chip.gpio[USB_SENSE_GPIO].setInputValue(board.onUsb);
    for (const gpio of board.buttonPins) chip.gpio[gpio].addListener(() => this.senseButton(gpio));
    if (board.battery) {
      chip.adc.channelValues[board.battery.gpio - FIRST_ADC_GPIO] = Math.ceil(board.battery.share * ADC_TOP);
    }
    chip.core.PC = SECOND_STAGE_BOOT;
  }

  lockUp(fault) {
    this.faults.add(fault);
    this.stopped = 'lock-up';
  }

  // The boards have no resistors, so firmware that forgets the pull-up sees the button as held.
  senseButton(gpio) {
    const pin = this.chip.gpio[gpio];
    const level = pin.pullupEnabled && !this.board.grounded.has(gpio);
    if (level !== pin.rawInputValue) pin.setInputValue(level);
  }

  // Returns what happened in that time.
  run(ms) {
    const { clock } = this.chip;
    const startNanos = clock.nanos;
    this.sleptNanos = this.deepSleptNanos = 0;
    this.execute(startNanos + ms * NANOS_PER_MS);
    return {
      nowMs: clock.nanos / NANOS_PER_MS,
      busyMs: (clock.nanos - startNanos - this.sleptNanos) / NANOS_PER_MS,
      deepSleepMs: this.deepSleptNanos / NANOS_PER_MS,
      stopped: this.stopped,
      faults: [...this.faults],
      erases: this.flashChip.takeErases(),
      cacheMisses: this.flashCache.takeMisses(),
      output: this.console.takeOutput().toString('base64'),
      cable: this.cable.takeSent().toString('base64'),
      lcd: this.lcd.takeEvents(),
      lampDuty: this.lcd.lampDuty(),
    };
  }

  execute(endNanos) {
    const { chip, fastCore, flashCache } = this;
    const { clock, core } = chip;
    while (clock.nanos < endNanos && this.stopped === null) {
      const left = endNanos - clock.nanos;
      const quiet = clock.nextAlarm ? Math.min(clock.nanosToNextAlarm, left) : left;
      if (core.waiting) {
        this.sleptNanos += quiet;
        if (chip.clkSys <= CRYSTAL_HZ) this.deepSleptNanos += quiet;
        clock.tick(quiet);
        continue;
      }
      const budget = Math.min(Math.ceil((quiet * chip.clkSys) / NANOS_PER_SECOND), LONGEST_RUN);
      const cycles = core.interruptsUpdated ? 0 : fastCore.run(budget);
      if (cycles) this.pass(cycles);
      if (cycles < budget || !cycles) this.pass(core.executeInstruction() + flashCache.takeStalledCycles());
    }
  }

  pass(cycles) {
    this.chip.clock.tick((cycles * NANOS_PER_SECOND) / this.chip.clkSys);
  }
}

module.exports = { Pico };
