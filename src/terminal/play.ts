import { terminalLines } from '../art/colours.js';
import { type Art, pictureOf } from '../art/pictures.js';
import { type Board, boardOf } from '../game/board.js';
import { factsOf, labelsOf, resultsOf } from '../game/captions.js';
import { describeHint } from '../game/messages.js';
import { lessonAfter, type Puzzle } from '../game/puzzle.js';
import { Problem, type Result } from '../game/result.js';
import { atTime, type Game, HINTS, type Hint, type Move, start, timeLeft } from '../game.js';
import { writePosition } from '../link/position.js';
import { given, writeQuery } from '../link/query.js';
import type { World } from '../words/deal.js';
import { playOn } from '../words/turn.js';
import { askLine, type Screen, type Tone } from './screen.js';

export const HINT_KEYS: Readonly<Record<Hint, string>> = { reveal: '?', eliminate: '-', clue: '*' };
/** Not a word, since "quit" can be the answer. */
export const QUIT = '/q';
/** Where `hangman serve` listens, so that a link made here opens there too. */
export const LOCAL_HOME = 'http://localhost:3000/';

export interface Table {
  readonly screen: Screen;
  readonly world: World;
  readonly art: Art;
  /** The site that a resumed link came from. */
  readonly home: string;
}

/** Plays a game, and others while the player wants them. False if they have left altogether. */
export async function playGames(
  first: Game,
  dealAnother: () => Result<Puzzle>,
  table: Table,
): Promise<boolean> {
  const { screen } = table;
  for (let game = first; ; ) {
    const ended = await playGame(game, table);
    if (ended.status === 'playing') return leave(ended, table);
    const next = lessonAfter(ended.puzzle, [...(ended.puzzle.lesson?.results ?? []), ended.status]);
    const wanted = await confirm(screen, next ? 'Next word?' : 'Another game?');
    if (!wanted) return next ? leave(start(next), table) : wanted === false;
    const puzzle = next ?? dealAnother();
    if (puzzle instanceof Problem) {
      screen.say('error', puzzle.message);
      return true;
    }
    game = start(puzzle);
  }
}

function leave(game: Game, { screen, home, art }: Table): false {
  const link = home + writeQuery([...writePosition(game), ...given({ art: art === 'gallows' ? null : art })]);
  const note = game.puzzle.startedAt === null ? '' : ' (its clock keeps running)';
  screen.print(`To go on with this game${note}:`, `  hangman resume '${link}'`);
  return false;
}

/** Until the game is over or the player leaves. */
async function playGame(opened: Game, table: Table): Promise<Game> {
  const { screen, world } = table;
  let game = atTime(opened, world.now());
  show(game, table);
  while (game.status === 'playing') {
    const input = await askLine(screen, 'Guess: ', timeLeft(game, world.now()));
    if ('silence' in input) {
      if (input.silence !== 'timeout') return game;
      game = atTime(game, Infinity);
    } else if (input.line.toLowerCase().startsWith(QUIT)) {
      return game;
    } else if (input.line === '') {
      screen.say('warning', 'That was empty. Type a letter or the whole word, and press Enter.');
      continue;
    } else {
      game = playOn(game, [moveOf(input.line)], world).game;
    }
    show(game, table);
  }
  return game;
}

function moveOf(line: string): Move {
  const hint = HINTS.find((name) => HINT_KEYS[name] === line);
  return hint ? { hint } : { guess: line };
}

function show(game: Game, { screen, world, art }: Table): void {
  const board = boardOf(game, world.lexicon.meaningOf(game.puzzle), world.now());
  const labels = labelsOf(board).join(' | ');
  screen.print(
    '',
    ...(labels ? [labels] : []),
    ...terminalLines(pictureOf(art, board), screen.coloured),
    '',
    ...factsOf(board, screen.width),
    '',
  );
  screen.say(toneOf(board), board.message);
  if (board.status !== 'playing') screen.print(...resultsOf(board));
  else {
    const hints = board.hints.map((hint) => {
      const { label, cost } = describeHint(hint, board.rules);
      return `${HINT_KEYS[hint]}  ${label} (${cost})`;
    });
    const keys = [...hints, `${QUIT} Quit`].map((key) => `    ${key.padEnd(36)}`);
    for (let at = 0; at < keys.length; at += 2)
      screen.print(
        keys
          .slice(at, at + 2)
          .join('')
          .trimEnd(),
      );
  }
}

function toneOf({ status, last }: Board): Tone {
  if (status === 'won' || (status === 'playing' && last?.result === 'hit')) return 'success';
  if (status === 'lost' || last?.result === 'miss') return 'error';
  return !last || last.result === 'hint' ? 'note' : 'warning';
}

/** Null if no answer will come. */
async function confirm(screen: Screen, question: string): Promise<boolean | null> {
  for (;;) {
    const input = await askLine(screen, `${question} [Y/n] `);
    if ('silence' in input) return null;
    if (/^(y|yes|)$/i.test(input.line)) return true;
    if (/^(n|no|\/?q|\/?quit)$/i.test(input.line)) return false;
    screen.say('warning', 'Type y or n.');
  }
}
