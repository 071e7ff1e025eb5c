import { ARTS, SERIES } from '../../art/pictures.js';
import { LIVES } from '../../game/puzzle.js';
import type { Problem } from '../../game/result.js';
import { plain, shorten } from '../../game/text.js';
import { lastValue, type Query } from '../../link/query.js';

type Choice = readonly [value: string, label: string];

export interface Field {
  readonly name: string;
  readonly label: string;
  /** The first is what happens if nothing is chosen. */
  readonly choices: readonly Choice[];
  readonly note?: string;
}

export interface Select extends Field {
  readonly value: string;
  readonly error: string | null;
}

export const ART_FIELD: Field = {
  name: 'art',
  label: 'Picture',
  choices: ARTS.map((art, place) => [place === 0 ? '' : art, SERIES[art].about]),
};

export function livesField(usual: string): Field {
  const numbers = Array.from({ length: LIVES.max - LIVES.min + 1 }, (_, place) => `${LIVES.min + place}`);
  return {
    name: 'lives',
    label: 'Lives',
    choices: [['', usual], ...numbers.map((lives): Choice => [lives, lives])],
  };
}

/** The field as the person left it. A value that is not on offer, such as `timer=45`, joins the choices. */
export function selectOf(field: Field, query: Query, problem: Problem | null): Select {
  const sent = shorten(plain(lastValue(query, field.name)?.toLowerCase() ?? ''), 30);
  const isUsual =
    field.choices[0]?.[1].toLowerCase().startsWith(`${sent} `) ||
    field.choices[0]?.[1].toLowerCase() === sent;
  const known = field.choices.some(([choice]) => choice === sent);
  const value = known || !isUsual ? sent : (field.choices[0]?.[0] ?? '');
  return {
    ...field,
    choices: known || isUsual ? field.choices : [...field.choices, [value, value]],
    value,
    error: problem?.field === field.name ? problem.message : null,
  };
}
