/** Decides on one separator for a whole pasted list, so that any other survives inside a word or a clue. */
import type { Row } from './pasted.js';

export interface Columns {
  readonly line: number;
  /** The word, and then the clue if there is one. */
  readonly cells: string[];
}

const TAB = /\t/g;
const COMMA = /,/g;
const SEMICOLON = /;/g;
/** A tie goes to the earlier. A dash needs a space beside it, unless it is a long one. */
const SEPARATORS = [
  TAB,
  /(?<!\d):|:(?!\d)/g,
  / -+ ?|(?<=\S)- | ?— ?| – ?|– /g,
  /=>?/g,
  /\|/g,
  SEMICOLON,
  COMMA,
];
/** These also stand between the items of a list on one line. */
const LISTING = [TAB, SEMICOLON, COMMA];

/** A quoted stretch, from the start of a cell to its end. */
const QUOTED = /(?<=(?:^|[\t,;:=|–—-]) ?)"(?:[^"]|"")*"(?= ?(?:$|[\t,;:=|–—-]))/g;

export function splitColumns(rows: readonly Row[]): Columns[] {
  const trimmed = rows.map(({ line, text }) => ({ line, text: trimEnd(text.replace(/^\|(.*)\| ?$/, '$1')) }));
  const separator = chooseSeparator(trimmed, rows);
  const [only] = trimmed;
  if (only && trimmed.length === 1 && separator && LISTING.includes(separator)) {
    const items = split(only.text, separator).map(unquote).filter(Boolean);
    if (items.length >= 3) return items.map((item) => ({ line: only.line, cells: [item] }));
  }
  return trimmed.map(({ line, text }) => {
    const [word = '', ...rest] = separator ? split(text, separator) : [text];
    const clue = text.slice(text.length - lengthAfterFirst(text, separator));
    // Further columns, and separators that a clue was written with, stay in the clue.
    const isColumns = separator === TAB || rest.some((cell) => unquote(cell) !== cell.trim());
    return { line, cells: [unquote(word), isColumns ? rest.map(unquote).filter(Boolean).join(', ') : clue] };
  });
}

function chooseSeparator(rows: readonly Row[], untrimmed: readonly Row[]): RegExp | null {
  const texts = rows.map(({ text }) => maskQuoted(text));
  // Nobody types a tab into a word, so one is enough, even before an empty column.
  const isPasted = untrimmed.every(({ text }) => text.includes('\t')) && rows.length > 1;
  if (
    texts.some((text) => /\S ?\t/.test(text)) ||
    (isPasted && texts.every((text) => !text.startsWith('\t')))
  )
    return TAB;
  const votes = texts.map(firstSeparator);
  const tally = (separator: RegExp): number => votes.filter((vote) => vote === separator).length;
  const [best] = SEPARATORS.slice(1).sort((a, b) => tally(b) - tally(a));
  if (!best || tally(best) === 0) return null;
  // A comma in a few lines of many, with a space after it, is part of a phrase.
  const isProse =
    best === COMMA && tally(best) < rows.length / 2 && !texts.some((text) => /,\S|", /.test(text));
  return isProse ? null : best;
}

/** What a line by itself suggests. A comma as prose has it, before a space, is the last resort. */
function firstSeparator(text: string): RegExp | undefined {
  const place = (separator: RegExp): number =>
    separator === COMMA && /^[^,]*[^,"], /.test(text) ? text.length : text.search(separator);
  return SEPARATORS.slice(1)
    .filter((separator) => text.search(separator) >= 0)
    .sort((a, b) => place(a) - place(b))[0];
}

/** The text with the inside of its quoted cells hidden, at the same length. */
function maskQuoted(text: string): string {
  return text.replace(QUOTED, (cell) => `"${'x'.repeat(cell.length - 2)}"`);
}

function split(text: string, separator: RegExp): string[] {
  const cells: string[] = [];
  let from = 0;
  for (const match of maskQuoted(text).matchAll(separator)) {
    cells.push(text.slice(from, match.index));
    from = match.index + match[0].length;
  }
  return [...cells, text.slice(from)];
}

function lengthAfterFirst(text: string, separator: RegExp | null): number {
  const [match] = separator ? maskQuoted(text).matchAll(separator) : [];
  return match ? text.length - match.index - match[0].length : 0;
}

function unquote(cell: string): string {
  const text = cell.trim();
  return /^"(?:[^"]|"")*"$/.test(text) ? text.slice(1, -1).replaceAll('""', '"') : text;
}

/** Empty columns at the end of a row. */
function trimEnd(text: string): string {
  let end = text.length;
  while (end > 0 && ' \t,;'.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}
