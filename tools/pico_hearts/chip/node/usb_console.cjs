// A PC at the other end of the USB cable, with the serial port open. With no cable, nothing is heard.
'use strict';

const { USBCDC } = require('rp2040js');

// A host gives a device its turn once in each frame of the bus.
const USB_FRAME_NANOS = 1e6;

class UsbConsole {
  constructor(chip, isPluggedIn) {
    this.printed = [];
    this.typed = Buffer.alloc(0);
    if (!isPluggedIn) return;
    this.port = new USBCDC(chip.usbCtrl);
    this.port.onSerialData = (bytes) => this.printed.push(Buffer.from(bytes));
    this.nextFrame = chip.clock.createAlarm(() => this.deliver());
  }

  type(bytes) {
    this.typed = Buffer.concat([this.typed, bytes]);
    this.deliver();
  }

  deliver() {
    const { port } = this;
    let sent = 0;
    while (sent < this.typed.length && port.initialized && !port.txFIFO.full) {
      port.sendSerialByte(this.typed[sent++]);
    }
    this.typed = this.typed.subarray(sent);
    if (this.typed.length) this.nextFrame.schedule(USB_FRAME_NANOS);
  }

  takeOutput() {
    return Buffer.concat(this.printed.splice(0));
  }
}

module.exports = { UsbConsole };
