/** Bad input of each kind, made by damaging good input. */
import { ALPHABETS } from '../../src/game/alphabets.js';
import type { Dice } from '../../src/game/chance.js';
import { seal } from '../../src/link/envelope.js';

const AWKWARD = [
  ...'\0\t\n\r\x1b\x7f\x85 "\'\\/<>&=%+#?.,;:|-_*(){}[]$`!019aAeEzZßẞİıςΣéñЁ字😀\u0301\u200b\u200d\u202e\u2028\ufeff\ufffd\ud800',
  ...[
    '',
    '\r\n',
    '""',
    ' - ',
    ', ',
    '1. ',
    '• ',
    '%00',
    '%ff',
    '%E0%80',
    '&amp;',
    '-1',
    '1e9',
    '999999999999',
    'NaN',
  ],
  ...[
    '__proto__',
    'constructor',
    'toString',
    '<script>',
    '</textarea>',
    'Word, Clue\n',
    '<%= 1 %>',
    '\x1b[2J',
  ],
];

const VALUES: Readonly<Record<string, readonly string[]>> = {
  difficulty: ['any', '2', '5', '9', '28', '0', '99'],
  seed: ['1', 'x'],
  lives: ['1', '10', '11'],
  words: ['all', 'familiar'],
  level: ['easy', 'insane'],
  category: ['animals', 'countries', 'none'],
  free: ['rstlne', 'abcdefghijklmnopqrstuvwxy', 'abcdefghijklmnopqrstuvwxyz'],
  timer: ['10', '600'],
  mode: ['evil', 'daily'],
  date: ['2026-01-01', '2026-02-30', '9999-12-31', '+275760-09-13'],
  guesses: ['ae.-crane.1.t', '2.3.1.1.1', 'etaoinshrdlcumwfgypbvkjxqz', 'zqxjkvbpyg'],
  guess: ['e', 'z', 'crane', 'ñ'],
  hint: ['reveal', 'eliminate', 'clue'],
  view: ['review', 'help', 'make', 'scores'],
  art: ['snowman', 'balloons'],
  color: ['0'],
  typed: ['1'],
};

/** For each tag from 3 on, values that a token's field may have. */
const FIELDS = [
  ['', 'w', 'wl'],
  ['1', '10', '0'],
  ['0', '99'],
  ['', 'r', 'c'],
  ['rstlne', 'abcdefghijklmnopqrstuvwxyz'],
  ['10', '600'],
  ['0', '999999999999999', `${Date.now()}`],
  [...ALPHABETS.map(({ id }) => id), 'und', 'xx'],
  [''],
  [''],
  ['easy', 'gone'],
  ['animals', 'constructor'],
  ['evil', 'daily'],
  ['2026-01-01', '9999-99-99', '0000-00-00'],
];

const LISTS = [
  'cat: a pet\ndog: it barks\nice cream',
  'Word,Clue\r\n"well-known","famous, or ""noted"""\r\ncamión,"dos\nlíneas"',
  '1. ёж\tколючий\n2. λόγος\tword\n3. İstanbul\tşehir',
  'one, two, "three, four"',
];

export interface Inputs {
  parameters(): [string, string][];
  /** A token with a valid checksum, whatever it holds. */
  forgedToken(word: string): string;
  damage(text: string): string;
  list(): string;
  file(): Buffer;
}

export function inputsFrom(dice: Dice): Inputs {
  const pick = <T>(choices: readonly T[]): T => choices[dice(choices.length)] as T;

  function damage(text: string): string {
    let result = text;
    for (let cuts = 1 + dice(3); cuts > 0; cuts--) {
      const at = dice(result.length + 1);
      // A long run of one thing is what finds a regular expression that backtracks.
      const piece = (pick(AWKWARD) + (dice(2) ? pick(AWKWARD) : '')).repeat(
        dice(25) === 0 ? 1 + dice(40_000) : 1,
      );
      result = result.slice(0, at) + piece + result.slice(at + dice(3));
    }
    return result;
  }
  const sometimesDamaged = (text: string): string => (dice(8) === 0 ? damage(text) : text);
  const list = (): string => damage(pick(LISTS));

  return {
    damage,
    list,
    parameters: () =>
      Array.from({ length: dice(5) }, () => {
        const [name, values] = pick(Object.entries(VALUES));
        return [name, sometimesDamaged(pick(values))];
      }),
    forgedToken(word) {
      const field = (tag: number, value: string): string =>
        String.fromCharCode(tag) + sometimesDamaged(value);
      const others = dice(4) === 0 ? field(2, 'a clue') + field(1, 'año nuevo') + field(3, '') : '';
      const rest = FIELDS.map((values, place) => (dice(6) === 0 ? field(place + 3, pick(values)) : ''));
      return seal({ salt: dice(2 ** 32), fields: field(1, word) + others + rest.join('') });
    },
    file() {
      const bytes = Buffer.from(
        dice(2) ? list() : damage('able\nabout\ncafé\n'),
        pick(['utf8', 'utf16le', 'latin1'] as const),
      );
      for (let flips = dice(3); flips > 0; flips--) bytes[dice(bytes.length + 1)] = dice(256);
      return bytes;
    },
  };
}
