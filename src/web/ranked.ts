import { boardOf } from '../game/board.js';
import type { LevelName } from '../game/levels.js';
import { Problem } from '../game/result.js';
import { given } from '../link/query.js';
import { type Action, act, viewRun } from '../ranked/actions.js';
import { scoreOf, stageOf } from '../ranked/run.js';
import { topScores } from '../ranked/scores.js';
import { failure, type Reply, type Shown } from './page.js';
import type { Site } from './site.js';
import { ownPath, type Visit } from './visit.js';

export const RANKED_OFF = failure(
  new Problem('not-found', 'This site has no ranked play. Start a casual game instead.'),
);

export async function answerRun(id: string, { database, world }: Site, name = ''): Promise<Shown> {
  if (!database) return RANKED_OFF;
  const run = await viewRun(database, id, world.now());
  if (run instanceof Problem) return failure(run);
  const { state, game, turn, place } = run;
  const board = boardOf(game, world.lexicon.meaningOf(game.puzzle), world.now());
  const stage = stageOf(state, run.scoreId !== null);
  return {
    page: { kind: 'run', board, id, level: state.level, turn, score: scoreOf(state), stage, place, name },
    fleeting: true,
  };
}

export async function answerScores(level: LevelName, { database }: Site): Promise<Shown> {
  if (!database) return RANKED_OFF;
  const scores = await database.read((db) => topScores(db, level), []);
  return scores instanceof Problem ? failure(scores) : { page: { kind: 'scores', level, scores } };
}

export async function answerAction(action: Action, visit: Visit, site: Site): Promise<Reply> {
  if (!site.database) return RANKED_OFF;
  const toRun = (run: string): Reply => ({
    status: 303,
    location: ownPath(visit, given({ run, typed: visit.typed ? 1 : null })),
  });
  const result = await act(site.database, action, site.world);
  if (!(result instanceof Problem)) return toRun(result);
  if (visit.format !== 'html' || action.action === 'start') return failure(result);
  if (result.code === 'old-turn') return toRun(action.run);
  if (action.action !== 'sign' || result.code !== 'bad-name') return failure(result);
  return { problem: result, ...(await answerRun(action.run, site, action.name)) };
}
