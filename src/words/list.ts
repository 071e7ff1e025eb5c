import { closeSync, openSync, readSync } from 'node:fs';
import { Problem, type Result } from '../game/result.js';
import { plain, quote } from '../game/text.js';
import { decodeText, splitLines } from './decode.js';

const MAX_BYTES = 50 * 1024 * 1024;
const CHUNK_BYTES = 1024 * 1024;

/** Most lines are one plain word in the Latin, Greek or Cyrillic script, and need no further look. */
const LETTERS_ONLY = /^[a-zA-ZÀ-ÖØ-öø-ɏΑ-ώЀ-џ]+$/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: text has none of these.
const CONTROLS = /[\0-\x08\x0e-\x1f\x7f-\x84\x86-\x9f]/;

const FILE_ERRORS: Record<string, string> = {
  ENOENT: 'there is no such file. Check the name and the folder.',
  ENOTDIR: 'there is no such file. Check the name and the folder.',
  EISDIR: 'it is a folder. Name a text file with one word a line.',
  EACCES: 'you have no permission to read it.',
};

export interface WordList {
  /** In lower case and in the file's order, with duplicates and without blank lines. */
  words: string[];
  unusable: UnusableLine[];
}

export interface UnusableLine {
  line: number;
  text: string;
  reason: string;
}

/** `check` gives the reason why the caller can't use a word, or null. */
export function readWordList(
  path: string,
  check: (word: string) => string | null = () => null,
): Result<WordList> {
  const lines = readLines(path);
  if (lines instanceof Problem) return lines;
  const list: WordList = { words: [], unusable: [] };
  lines.forEach((text, place) => {
    const simple = LETTERS_ONLY.test(text);
    const word = (simple ? text : unwrapCell(text)).toLowerCase();
    if (word === '') return;
    const reason = (simple ? null : faultOf(word)) ?? check(word);
    if (reason) list.unusable.push({ line: place + 1, text, reason });
    else list.words.push(word);
  });
  if (list.words.length > 0) return list;
  const [first] = list.unusable;
  return cannotUse(
    path,
    `it has no word${first ? ` (${describeLine(first)})` : ''}. Put one word on each line.`,
  );
}

export function describeLine({ line, text, reason }: UnusableLine): string {
  return `line ${line}, ${quote(text)}, ${reason}`;
}

/** Every line of a text file, trimmed. Blank ones stay, so that a line's place gives its number. */
export function readLines(path: string): Result<string[]> {
  const bytes = readBytes(path);
  if (bytes instanceof Problem) return bytes;
  // biome-ignore lint/suspicious/noControlCharactersInRegex: DOS programs end a file with Ctrl-Z.
  const text = decodeText(bytes).replace(/\x1a$/, '');
  if (CONTROLS.test(text) || /^(\{\\rtf|%PDF-)/.test(text)) {
    return cannotUse(path, 'it is not a plain text file. Save it as text (UTF-8), with one word a line.');
  }
  return splitLines(text).map((line) => line.trim());
}

/** Reads in chunks, because a pipe has no size to check beforehand. */
function readBytes(path: string): Result<Buffer> {
  let file: number | undefined;
  try {
    file = openSync(path, 'r');
    const chunks: Buffer[] = [];
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    for (let total = 0; total <= MAX_BYTES; ) {
      const size = readSync(file, chunk);
      if (size === 0) return Buffer.concat(chunks);
      chunks.push(Buffer.from(chunk.subarray(0, size)));
      total += size;
    }
    return cannotUse(path, 'it is larger than 50 MB. Use a shorter list.');
  } catch (error) {
    const code = (error as NodeJS.ErrnoException).code ?? 'unknown error';
    return cannotUse(path, FILE_ERRORS[code] ?? `it can't be read (${code}).`);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** A spreadsheet saves one column with quotes around cells, and separators for its empty columns. */
function unwrapCell(text: string): string {
  if (/^sep=.?$/i.test(text)) return '';
  const cell = text.replace(/^[\s,;]+|(?<![\s,;])[\s,;]+$/g, '');
  return cell.replace(/^["“](.*)["”]$/, '$1').trim();
}

function faultOf(word: string): string | null {
  if (/[\s,;|]/.test(word)) return 'has several words';
  if (word.includes('\ufffd')) return 'has a character that was lost when the file was saved';
  return /\p{L}/u.test(word) ? null : 'has no letter';
}

function cannotUse(path: string, reason: string): Problem {
  return new Problem('bad-list', `Can't use ${plain(path)}: ${reason}`);
}
