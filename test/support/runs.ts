/** Plays ranked runs, looking each word up in the database as no player can. */
export function idOf(run) {
  return new URL(run.url).searchParams.get('run');
}

export async function wordOf(db, run) {
  const [row] = await db.run(`select state from runs where id = '${idOf(run)}'`);
  return JSON.parse(row.state).word;
}

export function move(site, run, fields) {
  return site.send({ action: 'move', run: idOf(run), turn: run.turn, ...fields });
}

export async function win(site, db, run) {
  return move(site, run, { guess: await wordOf(db, run) });
}

export function next(site, run) {
  return site.send({ action: 'next', run: idOf(run), turn: run.turn });
}

export async function lose(site, db, from) {
  const word = await wordOf(db, from);
  let run = from;
  while (run.status === 'playing')
    run = await move(site, run, { guess: run.keys.find((key) => !word.includes(key)) });
  return run;
}

/** A run that won so many words and then lost one. */
export async function finishedRun(site, db, wins, level = 'easy') {
  let run = await site.send({ action: 'start', level });
  for (let won = 0; won < wins; won++) run = await next(site, await win(site, db, run));
  return lose(site, db, run);
}

export function sign(site, run, name) {
  return site.send({ action: 'sign', run: idOf(run), name });
}
