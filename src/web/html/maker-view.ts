import { ALPHABETS } from '../../game/alphabets.js';
import { MADE, PLAIN_RULES } from '../../game/puzzle.js';
import type { Problem } from '../../game/result.js';
import { count } from '../../game/text.js';
import type { MakerPage } from '../page.js';
import { ownPath, type Visit } from '../visit.js';
import { ART_FIELD, type Field, livesField, selectOf } from './select.js';
import type { View } from './view.js';

const FIELDS: Field[] = [
  {
    name: 'alphabet',
    label: 'Alphabet',
    choices: [['', 'Work it out from the list'], ...ALPHABETS.map(({ id, name }) => [id, name] as const)],
  },
  livesField(`As usual (${PLAIN_RULES.lives})`),
  ART_FIELD,
];

export function makerView(
  { list, query, understood, made }: MakerPage,
  problem: Problem | null,
  visit: Visit,
): View {
  const selects = FIELDS.map((field) => selectOf(field, query, problem));
  const skipped = understood?.skipped ?? [];
  return {
    template: 'maker',
    title: made ? 'Your puzzle is ready' : 'Make a puzzle',
    indexable: !understood,
    data: {
      root: visit.root,
      hidden: [['action', 'make'], ...visit.display.filter(([name]) => name !== 'art')],
      // HTML has no way to write a control character.
      list: list.replace(/[^\P{Cc}\t\n\r]/gu, ' '),
      most: MADE.entries,
      error: selects.some(({ error }) => error) ? null : problem?.message,
      selects,
      skipped,
      made: made &&
        understood && {
          ...made,
          start: ownPath(visit, made.link),
          size: count(understood.entries.length, 'word'),
          leftOut: skipped.length > 0 && `${count(skipped.length, 'line was', 'lines were')} skipped.`,
          entries: understood.entries,
          alphabet: understood.alphabet,
        },
    },
  };
}
