/** Games that live in their link. Nothing here touches the database. */
import { boardOf } from '../game/board.js';
import { lessonAfter, type Outcome, type Puzzle } from '../game/puzzle.js';
import { Problem, type Result } from '../game/result.js';
import { NO_SETTINGS, type Settings, settingsOf } from '../game/settings.js';
import { type Game, idleMove, replay, start } from '../game.js';
import type { Moves } from '../link/moves.js';
import { type Position, writePosition, writeRestart } from '../link/position.js';
import { given, type Parameter } from '../link/query.js';
import { writeSettings } from '../link/settings.js';
import { dayBefore } from '../words/daily.js';
import { deal, type World } from '../words/deal.js';
import { canReview, reviewOf } from '../words/review.js';
import { playOn } from '../words/turn.js';
import type { GamePage, Onward, Reply } from './page.js';
import { ownPath, sharedUrl, type Visit } from './visit.js';

export function answerDeal(
  settings: Settings,
  { history, fresh }: Moves,
  visit: Visit,
  world: World,
): Result<Reply> {
  const puzzle = deal(settings, world);
  if (puzzle instanceof Problem) return puzzle;
  const { game } = playOn(start(puzzle), [...history, ...fresh], world);
  return visit.format === 'html'
    ? redirectTo(game, visit)
    : { page: gamePage(game, visit, world), fleeting: true };
}

export function answerPlay({ puzzle, moves }: Position, visit: Visit, world: World): Reply {
  const { game, consulted } = playOn(replay(puzzle, moves.history), moves.fresh, world);
  if (consulted && visit.format === 'html') return redirectTo(game, visit);
  return { page: gamePage(game, visit, world), fleeting: puzzle.rules.timer !== null };
}

export function answerReview({ puzzle, moves }: Position, visit: Visit, world: World): Result<Reply> {
  const { game } = playOn(replay(puzzle, moves.history), moves.fresh, world);
  const review = reviewOf(game, world.lexicon);
  if (review instanceof Problem) return review;
  return {
    page: { kind: 'review', game: gamePage(game, visit, world), review },
    fleeting: puzzle.rules.timer !== null,
  };
}

/** A last move that did not count goes along for its message. It goes first, as it may end in punctuation. */
function redirectTo(game: Game, visit: Visit): Reply {
  const parameters = [
    ...given({ ...idleMove(game) }),
    ...writePosition(game),
    ...given({ typed: visit.typed ? 1 : null }),
  ];
  return { status: 302, location: ownPath(visit, parameters) };
}

function gamePage(game: Game, visit: Visit, world: World): GamePage {
  const position = writePosition(game);
  return {
    kind: 'game',
    board: boardOf(game, world.lexicon.meaningOf(game.puzzle), world.now(), visit.cheat),
    position,
    restart: writeRestart(game, position),
    onward: game.status === 'playing' ? null : onwardFrom(game, game.status, position, visit, world),
  };
}

function onwardFrom(game: Game, outcome: Outcome, position: Parameter[], visit: Visit, world: World): Onward {
  const { puzzle } = game;
  const { date } = puzzle.origin;
  const linkTo = (other: Puzzle | null): Parameter[] | null => other && writePosition(start(other));
  const daily = (day: string): Parameter[] => writeSettings({ ...NO_SETTINGS, mode: 'daily', date: day });
  const next = puzzle.lesson && linkTo(lessonAfter(puzzle, [...puzzle.lesson.results, outcome]));
  const earlier = date && dayBefore(date);
  return {
    again: puzzle.lesson
      ? next
        ? null
        : linkTo(lessonAfter(puzzle, []))
      : writeSettings(settingsOf(puzzle)),
    next,
    review: canReview(game, world.lexicon) ? [...position, ['view', 'review']] : null,
    dayBefore: earlier ? daily(earlier) : null,
    share: date && `Daily word ${date}: ${outcome}\n${marksOf(game)}\n${sharedUrl(visit, daily(date))}`,
  };
}

function marksOf({ moves, misses }: Game): string {
  return moves.map((move) => ('guess' in move && misses.includes(move.guess) ? '❌' : '✅')).join('');
}
