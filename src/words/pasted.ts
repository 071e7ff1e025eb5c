/** Reads words and clues as people paste them from a spreadsheet, a document or a message. */
import type { Entry } from '../game/puzzle.js';
import { plain } from '../game/text.js';
import { splitLines } from './decode.js';
import { splitColumns } from './separators.js';

export interface Row {
  readonly line: number;
  readonly text: string;
}

export interface Skipped {
  readonly line: number;
  readonly reason: string;
}

export interface Pasted {
  readonly entries: (Entry & { readonly line: number })[];
  readonly skipped: Skipped[];
}

const WORD_HEADINGS =
  /^(words?|terms?|phrases?|answers?|vocab(ulary)?|palabras?|wort|begriff|mots?|ord|słowo|kelime|слово|λέξη)$/;
const CLUE_HEADINGS =
  /^(clues?|hints?|definitions?|meanings?|translations?|descriptions?|pistas?|definición|hinweis|bedeutung|indice|définition|ledtråd|wskazówka|ipucu|подсказка|підказка|ορισμός)$/;
const OTHER_HEADINGS = /^(no|nr|number|or|and)$/;
/** A title may stand above the header row. */
const HEADER_REACH = 4;
/** The most lines that one quoted cell may take. */
const CELL_REACH = 6;

/** The private-use characters are what Word's bullets become. */
const BULLET = /^(?:[-*+>•·–—▪◦‣●○■□☐➢✓\uf0a7\uf0b7]|\(?\d{1,3}[.)](?!\d)|\(?[a-z]\)(?=\s))[ \t]*/iu;
/** Numbering only where it counts up, since "7 dwarfs" and "E. coli" are entries. */
const COUNTER = /^(?:"?#?(\d{1,3})"?(?: *[\t,;:|]| +[-–—=] | +)|([a-z])\.[ \t]) */i;

export function readPasted(text: string): Pasted {
  const lines = splitLines(text).map((line) =>
    line
      .replace('\r', '')
      .replace(/[“”„‟]/g, '"')
      .replace(/[‘’‚‛]/g, "'")
      .replace(/[^\S\t]+/g, ' '),
  );
  const all = joinQuotedCells(lines).filter((row) => /[^\s,;"]/.test(row.text) && !/^sep=.$/i.test(row.text));
  const header = all.slice(0, HEADER_REACH).findIndex((row) => headerOrder(row.text) !== null);
  const clueFirst = headerOrder(all[header]?.text ?? '') === 'clue-first';
  const skipped: Skipped[] = [];
  const rows = all.filter(({ line, text: written }, place) => {
    const isTitle =
      place < header || (place === 0 && all.length > 1 && /^# |\S \S.*: ?$/.test(written.slice(0, 200)));
    if (place === header || isTitle)
      skipped.push({ line, reason: isTitle ? 'is a title' : 'is a header row' });
    return place !== header && !isTitle;
  });

  const entries = splitColumns(withoutNumbering(rows)).flatMap(({ line, cells }) => {
    const [first = '', second = ''] = cells.map(plain);
    const [word, clue] = clueFirst ? [second, first] : [first, second];
    // An underscore would pass for a blank.
    if (word !== '') return [{ line, word: plain(word.replaceAll('_', ' ')), clue: clue || null }];
    skipped.push({ line, reason: 'has no word' });
    return [];
  });
  return { entries, skipped };
}

/** A spreadsheet puts quotes around a cell that has a line break in it. */
function joinQuotedCells(lines: string[]): Row[] {
  const isOpen = (line: string): boolean => line.split('"').length % 2 === 0;
  const rows: Row[] = [];
  for (let at = 0; at < lines.length; at++) {
    const first = lines[at] ?? '';
    const opens = isOpen(first) && /(^|[\t,;])"[^"]*$/.test(first.replaceAll('""', ''));
    const rest = opens ? lines.slice(at + 1, at + CELL_REACH) : [];
    const last = rest.findIndex(isOpen);
    const taken = /"($|[\t,;])/.test(rest[last] ?? '') ? rest.slice(0, last + 1) : [];
    rows.push({ line: at + 1, text: [first, ...taken].join(' ') });
    at += taken.length;
  }
  return rows;
}

function headerOrder(text: string): 'word-first' | 'clue-first' | null {
  const names = (text.toLowerCase().match(/\p{L}+/gu) ?? []).filter((name) => !OTHER_HEADINGS.test(name));
  const isWord = names.map((name) => WORD_HEADINGS.test(name));
  const isHeader = names.every((name, place) => isWord[place] || CLUE_HEADINGS.test(name));
  if (!isHeader || !isWord.includes(true) || !isWord.includes(false) || !/[\t,;:=|–—-]/.test(text))
    return null;
  return isWord[0] ? 'word-first' : 'clue-first';
}

function withoutNumbering(rows: Row[]): Row[] {
  // Columns that are empty in every row, or an indent.
  const indent = rows.reduce((least, { text }) => Math.min(least, text.search(/[^\s,;]/)), Infinity);
  const bare = rows.map(({ line, text }) => {
    const item = text.slice(indent).replace(/^ /, '');
    return { line, text: BULLET.test(item.trimStart()) ? item.trimStart().replace(BULLET, '') : item };
  });
  const numbers = bare.map(({ text }) => {
    const [, digits, letter] = COUNTER.exec(text) ?? [];
    return digits ? Number(digits) : (letter?.toLowerCase().charCodeAt(0) ?? Number.NaN) - 96;
  });
  const [first = Number.NaN] = numbers;
  const rises = numbers.every((number, place) => place === 0 || number > (numbers[place - 1] ?? 0));
  const countsUp = rows.length > 1 ? rises && numbers[1] === first + 1 : /^1[\t,;]/.test(bare[0]?.text ?? '');
  return countsUp ? bare.map(({ line, text }) => ({ line, text: text.replace(COUNTER, '') })) : bare;
}
