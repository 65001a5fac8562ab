// The wires to the panel. It records what crosses them and when; what that means is for the panel's model.
'use strict';

const { GPIOPinState } = require('rp2040js');

const { Low, High } = GPIOPinState;
const NANOS_PER_MS = 1e6;
const NANOS_PER_SECOND = 1e9;
const BYTE_BITS = 8;
const WORD_BITS = 16;
const SPI_FUNCTION = 1;
const PWM_FUNCTION = 4;
const GPIOS_PER_SPI_BUS = 8;
const GPIOS_PER_PWM_SLICE = 2;
const PWM_LEVEL_BITS = 16;
const PWM_LEVEL_MASK = 0xffff;
// Bits of the SPI's first control register.
const POLARITY_BIT = 6;
const PHASE_BIT = 7;

class LcdWires {
  constructor(chip, pins, faults) {
    this.chip = chip;
    this.faults = faults;
    this.pins = Object.fromEntries(Object.entries(pins).map(([key, gpio]) => [key, chip.gpio[gpio]]));
    this.events = [];
    this.burst = null; // the last event, while more data can join it
    this.frame = 0;
    this.frameStartNanos = 0;
    this.shifting = false;

    this.spi = chip.spi[Math.floor(pins.SCK / GPIOS_PER_SPI_BUS) % chip.spi.length];
    this.frameEnd = chip.clock.createAlarm(() => this.endFrame());
    this.spi.onTransmit = (frame) => this.beginFrame(frame);
    for (const key of ['CS', 'DC']) this.pins[key]?.addListener(() => this.onControlChange(key));
    this.pins.RESET?.addListener((level, before) => this.onResetChange(level, before));
  }

  beginFrame(frame) {
    this.frame = frame;
    this.frameStartNanos = this.chip.clock.nanos;
    this.shifting = true;
    this.frameEnd.schedule((this.spi.dataBits * NANOS_PER_SECOND) / this.spi.clockFrequency);
  }

  endFrame() {
    this.shifting = false;
    if ((this.pins.CS?.value ?? Low) === Low) this.deliver();
    // Nothing drives MISO.
    this.spi.completeTransmit(0);
  }

  deliver() {
    const { SCK, MOSI, DC } = this.pins;
    const { dataBits } = this.spi;
    const level = DC.value;
    if (SCK.functionSelect !== SPI_FUNCTION || MOSI.functionSelect !== SPI_FUNCTION) {
      this.faults.add('the SPI was not connected to SCK and MOSI');
    } else if (level !== Low && level !== High) {
      this.faults.add('bytes came while DC was not an output');
    } else if (dataBits !== BYTE_BITS && dataBits !== WORD_BITS) {
      this.faults.add('an SPI frame was not whole bytes');
    } else {
      if (dataBits === WORD_BITS) this.record(this.frame >> BYTE_BITS, level === High);
      this.record(this.frame, level === High);
    }
  }

  record(byte, isData) {
    const { control0, clockFrequency: hz } = this.spi;
    if (!(isData && this.burst?.isData && this.burst.hz === hz)) {
      const [polarity, phase] = [(control0 >> POLARITY_BIT) & 1, (control0 >> PHASE_BIT) & 1];
      const startMs = this.frameStartNanos / NANOS_PER_MS;
      this.burst = { startMs, endMs: startMs, isData, hz, polarity, phase, bytes: [] };
      this.events.push(this.burst);
    }
    this.burst.bytes.push(byte);
    this.burst.endMs = this.chip.clock.nanos / NANOS_PER_MS;
  }

  // A DMA channel is done while the FIFO still holds eight frames, so this is an easy mistake.
  onControlChange(key) {
    if (this.shifting) this.faults.add(`${key} changed while a frame was on the wire`);
  }

  onResetChange(level, before) {
    if (level === Low || before === Low) {
      this.burst = null;
      this.events.push({ startMs: this.chip.clock.nanos / NANOS_PER_MS, resetLevel: Number(level !== Low) });
    }
  }

  takeEvents() {
    this.burst = null;
    return this.events
      .splice(0)
      .map((event) => (event.bytes ? { ...event, bytes: Buffer.from(event.bytes).toString('base64') } : event));
  }

  // From 0 to 1. A lamp that nothing drives is on.
  lampDuty() {
    const lamp = this.pins.BACKLIGHT;
    if (lamp?.functionSelect !== PWM_FUNCTION) return Number(lamp?.value !== Low);
    const slices = this.chip.pwm.channels;
    const { cc, top } = slices[Math.floor(lamp.index / GPIOS_PER_PWM_SLICE) % slices.length];
    const level = (cc >>> (PWM_LEVEL_BITS * (lamp.index % GPIOS_PER_PWM_SLICE))) & PWM_LEVEL_MASK;
    return Math.min(1, level / (top + 1));
  }
}

module.exports = { LcdWires };
