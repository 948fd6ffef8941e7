// Copies a WebAssembly program with a nop before each catch: node pad-catches.cjs FROM TO
//
// The interpreter of Safari 26.0 and WebKitGTK 2.50 misses an exception that is thrown by the last
// instruction of a try block (WebKit bug 299629). With the nop, no instruction that throws is last.
const { readFileSync, writeFileSync } = require("node:fs");

const [nop, catchOne, delegate, catchAll] = [0x01, 0x07, 0x18, 0x19];
const codeSection = 10;

/** @type {(first: number, last: number) => number[]} */
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, i) => first + i);
const withOneNumber = new Set([
  ...range(2, 4),
  ...range(6, 9),
  0x0c,
  0x0d,
  0x10,
  0x12,
  delegate,
  ...range(0x20, 0x26),
  ...range(0x3f, 0x42),
  0xd0,
  0xd2,
]);
const withTwoNumbers = new Set([0x11, 0x13, ...range(0x28, 0x3e)]);

class Reader {
  at = 0;

  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  /** Reads numbers of seven bits a byte, and returns the last. */
  numbers(count = 1) {
    let value = 0;
    for (let left = count; left > 0; --left) {
      value = 0;
      let scale = 1;
      do {
        value += (this.bytes[this.at] & 0x7f) * scale;
        scale *= 128;
      } while (this.bytes[this.at++] & 0x80);
    }
    return value;
  }

  /** @param {number} count */
  take(count) {
    this.at += count;
    return this.bytes.subarray(this.at - count, this.at);
  }

  skipInstruction() {
    const opcode = this.bytes[this.at++];
    if (withOneNumber.has(opcode)) this.numbers();
    else if (withTwoNumbers.has(opcode)) this.numbers(2);
    else if (opcode === 0x0e) this.numbers(this.numbers() + 1);
    else if (opcode === 0x1c) this.numbers(this.numbers());
    else if (opcode === 0x43 || opcode === 0x44) this.take(opcode === 0x43 ? 4 : 8);
    else if (opcode === 0xfc) this.numbers([2, 1, 2, 1, 2, 1, 2, 1, 1, 1][this.numbers() - 8] ?? 0);
    else if (opcode === 0xfd) this.skipSimdOperands(this.numbers());
    else if ([0x1f, 0xfb, 0xfe].includes(opcode)) throw new Error(`opcode ${opcode} is not known`);
  }

  /** @param {number} opcode */
  skipSimdOperands(opcode) {
    if (opcode <= 11 || (opcode >= 84 && opcode <= 93)) this.numbers(2);
    if (opcode === 12 || opcode === 13) this.take(16);
    if ((opcode >= 21 && opcode <= 34) || (opcode >= 84 && opcode <= 91)) this.take(1);
  }
}

/** @type {(value: number) => number[]} */
const encoded = (value) =>
  value < 128 ? [value] : [(value & 0x7f) | 0x80, ...encoded(value >>> 7)];
/** @param {Buffer} bytes */
const sized = (bytes) => Buffer.concat([Buffer.from(encoded(bytes.length)), bytes]);

/** @param {Buffer} body */
function paddedFunction(body) {
  const reader = new Reader(body);
  reader.numbers(2 * reader.numbers()); // These declare the locals.
  const parts = [];
  let copied = 0;
  for (; reader.at < body.length; reader.skipInstruction()) {
    if (![catchOne, delegate, catchAll].includes(body[reader.at])) continue;
    parts.push(body.subarray(copied, reader.at), Buffer.of(nop));
    copied = reader.at;
  }
  return Buffer.concat([...parts, body.subarray(copied)]);
}

/** @param {Buffer} section */
function paddedCode(section) {
  const reader = new Reader(section);
  const functions = Array.from({ length: reader.numbers() }, () =>
    sized(paddedFunction(reader.take(reader.numbers()))),
  );
  return Buffer.concat([Buffer.from(encoded(functions.length)), ...functions]);
}

const program = new Reader(readFileSync(process.argv[2]));
const parts = [program.take(8)];
while (program.at < program.bytes.length) {
  const id = program.take(1);
  const section = program.take(program.numbers());
  parts.push(id, sized(id[0] === codeSection ? paddedCode(section) : section));
}
const padded = Buffer.concat(parts);
if (!WebAssembly.validate(padded)) throw new Error("the padded program is not valid");
writeFileSync(process.argv[3], padded);
