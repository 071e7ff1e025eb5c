import { pictureOf } from '../../art/pictures.js';
import { categoryTitle } from '../../game/captions.js';
import { LEVEL_NAMES, LEVELS } from '../../game/levels.js';
import { PLAIN_RULES } from '../../game/puzzle.js';
import type { Problem } from '../../game/result.js';
import { capitalise, count } from '../../game/text.js';
import { given, lastValue } from '../../link/query.js';
import { ABOUT_EVIL, ABOUT_RANKED } from '../help.js';
import type { MenuPage } from '../page.js';
import { ownPath, type Visit } from '../visit.js';
import { SHORT_WORDS } from '../wording.js';
import { ART_FIELD, type Field, livesField, selectOf } from './select.js';
import type { View } from './view.js';

function optionFields(categories: readonly string[]): Field[] {
  const field = (
    name: string,
    label: string,
    usual: string,
    choices: Record<string, string>,
    note?: string,
  ): Field => ({
    name,
    label,
    choices: [['', usual], ...Object.entries(choices)],
    note,
  });
  const levels = LEVEL_NAMES.map((name) => [name, `${capitalise(name)}: ${LEVELS[name].about}`]);
  return [
    field('level', 'Level', 'Any level', Object.fromEntries(levels)),
    field(
      'category',
      'Category',
      'Any topic',
      Object.fromEntries(categories.map((name) => [name, categoryTitle(name)])),
    ),
    ART_FIELD,
    livesField('As usual'),
    field('timer', 'Timer', 'No timer', {
      30: '30 seconds',
      60: '1 minute',
      120: '2 minutes',
      300: '5 minutes',
      600: '10 minutes',
    }),
    field('free', 'Free letters', 'None', { rstlne: 'R S T L N E', aeiou: 'A E I O U' }),
    field('words', 'Words', 'Familiar words', { all: 'All words, even obscure' }),
    field('mode', 'Opponent', 'Fair', { evil: 'Evil' }, `Evil: ${ABOUT_EVIL}`),
  ];
}

export function menuView(
  { lengths, categories, ranked, query }: MenuPage,
  problem: Problem | null,
  visit: Visit,
): View {
  const lengthField: Field = {
    name: 'difficulty',
    label: 'Word length',
    choices: [
      ['any', 'Any length'],
      ...lengths.map((length) => [`${length}`, count(length, 'letter')] as const),
    ],
    note: SHORT_WORDS,
  };
  // The daily word has its own link, and beside a damaged link `difficulty` was nobody's choice.
  const choices = new Map(query);
  if (lastValue(query, 'mode')?.toLowerCase() === 'daily') choices.delete('mode');
  if (query.has('game')) choices.delete('difficulty');
  const length = selectOf(lengthField, choices, problem);
  const options = optionFields(categories).map((field) => selectOf(field, choices, problem));
  const link = (parameters: Record<string, string>): string => ownPath(visit, given(parameters));
  return {
    template: 'menu',
    title: '',
    indexable: true,
    data: {
      root: visit.root,
      picture: pictureOf(visit.art, { status: 'won', lives: PLAIN_RULES.lives, rules: PLAIN_RULES }),
      error: [length, ...options].some(({ error }) => error) ? null : problem?.message,
      hidden: [
        ...visit.kept.filter(([name]) => name !== 'art'),
        ...given({ seed: lastValue(query, 'seed') }),
      ],
      length,
      options,
      open: options.some(({ name, value, error }) => error || (value && name !== 'art')),
      daily: link({ mode: 'daily' }),
      make: link({ view: 'make' }),
      ranked: ranked && {
        about: ABOUT_RANKED,
        hidden: [['action', 'start'], ...visit.display],
        levels: LEVEL_NAMES.map((name) => ({ name, label: capitalise(name) })),
        scores: link({ view: 'scores' }),
      },
    },
  };
}
