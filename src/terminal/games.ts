/** Starts a terminal game from flags or from a link. */
import { randomInt } from 'node:crypto';
import { ARTS, type Art } from '../art/pictures.js';
import { lessonAfter } from '../game/puzzle.js';
import { allOf, Problem, type Result } from '../game/result.js';
import { type Settings, settingsOf } from '../game/settings.js';
import { replay, start } from '../game.js';
import { readMoves } from '../link/moves.js';
import { readPosition } from '../link/position.js';
import { lastValue, type Query, queryOf, readChoice, readQuery } from '../link/query.js';
import { asksForDeal, readSettings } from '../link/settings.js';
import { deal } from '../words/deal.js';
import { loadLexicon } from '../words/lexicon.js';
import { playOn } from '../words/turn.js';
import { dealerOf, dealerOfFile } from './dealing.js';
import { type Flags, GAME_FLAGS, TERMINAL_LIVES } from './flags.js';
import { runMenu } from './menu.js';
import { LOCAL_HOME, playGames, type Table } from './play.js';
import type { Screen } from './screen.js';

/** A site's address, with nothing in it that means anything to a shell. */
const HOME = /^https?:\/\/[\w.:[\]-]+(\/[\w.~%/-]*)?(?=\?)/i;

function tableOf(screen: Screen, query: Query, home = LOCAL_HOME): Result<Table> {
  const lexicon = loadLexicon();
  if (lexicon instanceof Problem) return lexicon;
  const world = { lexicon, dice: randomInt, now: Date.now };
  return allOf<Table>({ screen, world, home, art: readChoice<Art>(query, 'art', ARTS) ?? 'gallows' });
}

export async function playFromFlags(flags: Flags, screen: Screen): Promise<Result<unknown>> {
  const { length, words, ...sameAsInUrl } = flags;
  const query = queryOf(Object.entries({ ...sameAsInUrl, difficulty: length ?? '' }));
  const ready = allOf<{ asked: Settings; table: Table }>({
    asked: readSettings(query),
    table: tableOf(screen, query),
  });
  if (ready instanceof Problem) return ready;
  const { asked, table } = ready;
  const settings = { ...asked, lives: asked.lives ?? TERMINAL_LIVES };
  if (GAME_FLAGS.every((name) => flags[name] === undefined)) return runMenu(settings, table);
  if (words !== undefined && settings.category !== null) {
    return new Problem('bad-setting', '--words and --category both choose the words. Leave one out.');
  }
  const dealer =
    words === undefined ? dealerOf(settings, table.world) : dealerOfFile(words, settings, table.world);
  if (dealer instanceof Problem) return dealer;
  const puzzle = dealer();
  return puzzle instanceof Problem ? puzzle : playGames(start(puzzle), dealer, table);
}

export async function resume(
  link: string,
  art: string | undefined,
  screen: Screen,
): Promise<Result<unknown>> {
  // Mail wraps a long link, and zsh puts backslashes into a pasted one.
  const address = link.replace(/[\r\n]\s*|\\(?=[?&=])/g, '').replace(/^[\s<("']+/, '');
  const query = new Map(readQuery(address.slice(address.indexOf('?') + 1).replace(/#(?!0*38;).*/, '')));
  if (art !== undefined) query.set('art', [art]);
  if (lastValue(query, 'run') !== null) {
    return new Problem(
      'bad-setting',
      "A ranked run lives on its site, so it can't be resumed here. Open the link in a browser, or with curl.",
    );
  }
  const table = tableOf(screen, query, HOME.exec(address)?.[0]);
  if (table instanceof Problem) return table;
  const position = lastValue(query, 'game') === null ? dealtBy(query, table) : readPosition(query);
  if (position instanceof Problem) return position;
  const { puzzle, moves } = position;
  const { game } = playOn(replay(puzzle, moves.history), moves.fresh, table.world);
  const usual = dealerOf(
    { ...settingsOf(puzzle), length: puzzle.lesson ? null : settingsOf(puzzle).length },
    table.world,
  );
  const isLesson = (puzzle.lesson?.entries.length ?? 0) > 1;
  return playGames(game, () => (isLesson ? lessonAfter(puzzle, []) : null) ?? usual(), table);
}

/** A link such as the daily word's names a deal, and no position yet. */
function dealtBy(query: Query, { world }: Table): ReturnType<typeof readPosition> {
  // An unquoted link ends at its first &, which leaves `difficulty` alone.
  if (!asksForDeal(query) || (query.size === 1 && query.has('difficulty'))) {
    return new Problem(
      'damaged-link',
      "That link holds no game. Put the whole link in quotes: hangman resume 'LINK'",
    );
  }
  const settings = readSettings(query);
  const moves = readMoves(query);
  if (moves instanceof Problem) return moves;
  const puzzle = settings instanceof Problem ? settings : deal(settings, world);
  return puzzle instanceof Problem
    ? puzzle
    : { puzzle, moves: { history: [], fresh: [...moves.history, ...moves.fresh] } };
}
