import { isUtf8 } from 'node:buffer';

/** The text of a file, in whichever encoding Notepad, Excel or a shell saved it. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  const body = encoding === 'windows-1252' && startsWith(bytes, 0xef, 0xbb, 0xbf) ? bytes.subarray(3) : bytes;
  const decoder = new TextDecoder(encoding);
  // Unless it streams, Node 20 reads Windows-1252 as Latin-1, which loses œ and curly quotes.
  return encoding === 'utf-8'
    ? decoder.decode(body)
    : decoder.decode(body, { stream: true }) + decoder.decode();
}

function encodingOf(bytes: Uint8Array): string {
  if (startsWith(bytes, 0xff, 0xfe)) return 'utf-16le';
  if (startsWith(bytes, 0xfe, 0xff)) return 'utf-16be';
  // With no byte-order mark, UTF-16 shows in the zero half of each line break and Latin letter.
  const zeros: [number, number] = [0, 0];
  let breaks = 0;
  for (const [place, byte] of bytes.subarray(0, 4096).entries()) {
    if (byte === 0) zeros[place % 2 ? 1 : 0]++;
    if (byte === 0x0a) breaks++;
  }
  const [even, odd] = zeros;
  const isWide = bytes.length % 2 === 0 && even + odd >= Math.max(2, breaks) && (even === 0 || odd === 0);
  if (isWide) return odd > 0 ? 'utf-16le' : 'utf-16be';
  return isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}

function startsWith(bytes: Uint8Array, ...mark: number[]): boolean {
  return mark.every((byte, place) => bytes[place] === byte);
}

/** Lines as a person sees them: any line ending, accents composed, nothing invisible. CRLF leaves its CR to be trimmed. */
export function splitLines(text: string): string[] {
  return text
    .replace(/[\ufeff\u200b\u2060\u00ad]/g, '')
    .normalize('NFC')
    .replace(/\r(?!\n)|[\v\f\u0085\u2028\u2029]/g, '\n')
    .split('\n');
}
