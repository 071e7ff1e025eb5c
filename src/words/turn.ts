/** New moves: the rules, with what only a new move may consult, the clock and the word data. */
import { atTime, type Game, type Move, play, refuse } from '../game.js';
import type { World } from './deal.js';
import { dodge } from './evil.js';
import type { Lexicon } from './lexicon.js';

export interface Played {
  readonly game: Game;
  /** The game owes something to more than its token and moves, so only its new link means the same for ever. */
  readonly consulted: boolean;
}

export function playOn(before: Game, moves: readonly Move[], { lexicon, now }: World): Played {
  let game = atTime(before, now());
  let consulted = game.puzzle.startedAt !== before.puzzle.startedAt;
  for (const move of moves) {
    const after = takeTurn(game, move, lexicon);
    consulted ||= after.moves.length > game.moves.length && consults(game, move);
    game = after;
  }
  return { game, consulted };
}

function takeTurn(game: Game, move: Move, lexicon: Lexicon): Game {
  const after = play(game, move);
  const counted = after.moves[game.moves.length];
  if (!counted) return after;
  if ('guess' in counted) {
    return game.puzzle.origin.mode === 'evil' ? play(dodge(game, counted.guess, lexicon), counted) : after;
  }
  return counted.hint === 'clue' && !lexicon.meaningOf(game.puzzle)?.clue
    ? refuse(game, move, 'no-clue')
    : after;
}

function consults({ puzzle }: Game, move: Move): boolean {
  return (
    puzzle.rules.timer !== null || puzzle.origin.mode === 'evil' || ('hint' in move && move.hint === 'clue')
  );
}
