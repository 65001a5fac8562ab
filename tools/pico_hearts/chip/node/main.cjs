// Each line of the input is [name, arguments] in JSON, for one of REQUESTS. Each gets a line in reply.
'use strict';

const { createInterface } = require('node:readline');
const { setFlagsFromString } = require('node:v8');
const { Pico } = require('./pico.cjs');

// The fast core is nearly twice as fast when V8 may compile it as one function.
for (const limit of ['size=5000', 'size-cumulative=20000', 'size-absolute=40000']) {
  setFlagsFromString(`--max-inlined-bytecode-${limit}`);
}

// What outlasts a reset.
const board = { grounded: new Set() };
let pico;

const REQUESTS = {
  assemble({ flash, ...parts }) {
    Object.assign(board, parts, { flash: Buffer.from(flash, 'base64') });
  },
  boot({ seed }) {
    pico = new Pico(board, seed);
  },
  run: ({ ms }) => pico.run(ms),
  ground({ gpio, grounded }) {
    board.grounded[grounded ? 'add' : 'delete'](gpio);
    pico.senseButton(gpio);
  },
  tapDuringErase({ gpio }) {
    for (const grounded of [true, false]) {
      pico.flashChip.duringNextErase.push(() => REQUESTS.ground({ gpio, grounded }));
    }
  },
  send: ({ bytes }) => pico.console.type(Buffer.from(bytes, 'base64')),
  carry: ({ bytes }) => pico.cable.carry(Buffer.from(bytes, 'base64')),
  cutPowerDuring: ({ operation }) => pico.flashChip.cutPowerDuring(operation),
  readFlash: () => board.flash.toString('base64'),
};

// rp2040js warns of every access to the second core's FIFO, past its logger.
console.warn = () => {};

createInterface({ input: process.stdin })
  .on('line', (line) => {
    const [name, parameters] = JSON.parse(line);
    console.log(JSON.stringify(REQUESTS[name](parameters) ?? null));
  })
  .on('close', () => process.exit());
