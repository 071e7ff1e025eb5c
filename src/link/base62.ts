/** Five bytes to seven letters and digits, block by block, so that the time is linear in the length. */

const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const BLOCK_BYTES = 5;
const BLOCK_DIGITS = 7;
/** The digits that a block of 0 to 5 bytes takes. */
const WIDTHS = [0, 2, 3, 5, 6, BLOCK_DIGITS];

const VALUES = Int8Array.from({ length: 128 }, (_, code) => DIGITS.indexOf(String.fromCharCode(code)));

export function writeBase62(bytes: Buffer): string {
  let text = '';
  for (let at = 0; at < bytes.length; at += BLOCK_BYTES) {
    const size = Math.min(BLOCK_BYTES, bytes.length - at);
    let value = bytes.readUIntBE(at, size);
    for (let digits = WIDTHS[size] ?? 0; digits > 0; digits--) {
      const rest = Math.floor(value / 62);
      text += DIGITS[value - rest * 62];
      value = rest;
    }
  }
  return text;
}

/** Null for any text that `writeBase62` can't have written. */
export function readBase62(text: string): Buffer | null {
  const tail = WIDTHS.indexOf(text.length % BLOCK_DIGITS);
  if (tail < 0) return null;
  const bytes = Buffer.allocUnsafe(Math.floor(text.length / BLOCK_DIGITS) * BLOCK_BYTES + tail);
  for (let at = 0, from = 0; at < bytes.length; at += BLOCK_BYTES, from += BLOCK_DIGITS) {
    const size = Math.min(BLOCK_BYTES, bytes.length - at);
    let value = 0;
    for (let place = Math.min(from + BLOCK_DIGITS, text.length) - 1; place >= from; place--) {
      const digit = VALUES[text.charCodeAt(place)] ?? -1;
      if (digit < 0) return null;
      value = value * 62 + digit;
    }
    if (value >= 256 ** size) return null;
    bytes.writeUIntBE(value, at, size);
  }
  return bytes;
}
