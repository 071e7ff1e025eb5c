import { type Alphabet, upperCase } from '../../game/alphabets.js';
import type { Board } from '../../game/board.js';
import { fill } from './templates.js';

type Looks = Record<'open' | 'hit' | 'miss' | 'out', string>;

/** A key has only four looks, so each is rendered once, and not thirty times for every page. */
const rendered = new Map<Alphabet, { key: string; looks: Looks }[]>();

function renderKeys(alphabet: Alphabet): { key: string; looks: Looks }[] {
  const keys = alphabet.keys.map((key) => {
    // Trimming also makes one flat string of the template's many pieces.
    const look = (state: string | null, said = state): string =>
      fill('key', { key, label: upperCase(alphabet, key), state, said }).trimStart();
    return {
      key,
      looks: { open: look(null), hit: look('hit'), miss: look('miss'), out: look('out', 'ruled out') },
    };
  });
  rendered.set(alphabet, keys);
  return keys;
}

export function keyboardOf({ rules, keys, hits, misses }: Board): string {
  let html = '';
  // `keys` holds the open ones, in the alphabet's order.
  let open = 0;
  for (const { key, looks } of rendered.get(rules.alphabet) ?? renderKeys(rules.alphabet)) {
    if (keys[open] === key) {
      html += looks.open;
      open++;
    } else html += hits.includes(key) ? looks.hit : misses.includes(key) ? looks.miss : looks.out;
  }
  return html;
}
