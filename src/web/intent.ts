/** What a request asks for. Its query or form is read once, here. */
import { ALPHABETS, type Alphabet } from '../game/alphabets.js';
import { LEVEL_NAMES, type LevelName } from '../game/levels.js';
import { LIVES } from '../game/puzzle.js';
import { allOf, Problem, type Result } from '../game/result.js';
import type { Settings } from '../game/settings.js';
import { oneOf } from '../game/text.js';
import type { Move } from '../game.js';
import { type Moves, readMoves } from '../link/moves.js';
import { type Position, readPosition } from '../link/position.js';
import { lastValue, type Query, readChoice, readNumber } from '../link/query.js';
import { asksForDeal, readSettings } from '../link/settings.js';
import type { Action } from '../ranked/actions.js';
import type { Form } from './form.js';

const VIEWS = ['help', 'make', 'scores', 'review'] as const;
const ACTIONS = ['start', 'move', 'next', 'sign', 'make'] as const;
const ALPHABET_IDS = ALPHABETS.map(({ id }) => id);
const TURNS = { min: 0, max: 2 ** 31 - 1 };

export type GetIntent =
  | { readonly kind: 'menu' | 'help' | 'maker' }
  | { readonly kind: 'deal'; readonly settings: Settings; readonly moves: Moves }
  | { readonly kind: 'play' | 'review'; readonly position: Position }
  | { readonly kind: 'run'; readonly id: string }
  | { readonly kind: 'scores'; readonly level: LevelName };

export interface Order {
  readonly list: string;
  readonly alphabet: Alphabet | null;
  readonly lives: number | null;
}

export function readGet(query: Query): Result<GetIntent> {
  const view = readChoice(query, 'view', VIEWS);
  const run = lastValue(query, 'run');
  const hasGame = lastValue(query, 'game') !== null;
  if (view instanceof Problem) return view;
  if (view === 'help') return { kind: 'help' };
  if (view === 'make') return { kind: 'maker' };
  if (view === 'scores') {
    const level = readChoice(query, 'level', LEVEL_NAMES);
    return level instanceof Problem ? level : { kind: 'scores', level: level ?? 'easy' };
  }
  if (view === 'review' && !hasGame) {
    return new Problem('no-review', 'A review needs a game. Add view=review to the link of a finished one.');
  }
  if (run !== null && !view) return { kind: 'run', id: run };
  if (hasGame) {
    const position = readPosition(query);
    return position instanceof Problem ? position : { kind: view ?? 'play', position };
  }
  if (!asksForDeal(query)) return { kind: 'menu' };
  return allOf<GetIntent & { kind: 'deal' }>({
    kind: 'deal',
    settings: readSettings(query),
    moves: readMoves(query),
  });
}

export function readActionName(query: Query): Result<(typeof ACTIONS)[number]> {
  return readChoice(query, 'action', ACTIONS) ?? missing('action', oneOf(ACTIONS));
}

export function readOrder({ query, exact }: Form): Result<Order> {
  const id = readChoice(query, 'alphabet', ALPHABET_IDS);
  const alphabet = id instanceof Problem ? id : (ALPHABETS.find((each) => each.id === id) ?? null);
  return allOf<Order>({ list: exact('list'), alphabet, lives: readNumber(query, 'lives', LIVES) });
}

export function readAction(action: Action['action'], { query, exact }: Form): Result<Action> {
  if (action === 'start') {
    const level = readChoice(query, 'level', LEVEL_NAMES) ?? missing('level', oneOf(LEVEL_NAMES));
    return allOf<Action & { action: 'start' }>({ action, level });
  }
  const run = lastValue(query, 'run') ?? missing('run', "the ID in the run's link");
  if (action === 'sign') return allOf<Action & { action: 'sign' }>({ action, run, name: exact('name') });
  const turn = readNumber(query, 'turn', TURNS) ?? missing('turn', 'the turn that the run shows');
  if (action === 'next') return allOf<Action & { action: 'next' }>({ action, run, turn });
  return allOf<Action & { action: 'move' }>({ action, run, turn, move: readOneMove(query) });
}

/** An empty field is played as it is, and gets the message for a guess that is no letter. */
function readOneMove(query: Query): Result<Move> {
  const moves = readMoves(query);
  if (moves instanceof Problem) return moves;
  if (moves.fresh.length > 1)
    return new Problem('bad-action', 'A post plays one move. Send one guess or one hint.');
  return (
    moves.fresh[0] ?? (query.has('guess') ? { guess: '' } : missing('guess', 'a letter or the whole word'))
  );
}

function missing(name: string, wanted: string): Problem {
  return new Problem('bad-action', `The post has no ${name}. Send ${wanted}.`, name);
}
