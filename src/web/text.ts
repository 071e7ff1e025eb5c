/** The text format. Every command in it can be pasted into bash or zsh. */
import { terminalLines } from '../art/colours.js';
import { pictureOf, SERIES } from '../art/pictures.js';
import { ALPHABETS, BY_FREQUENCY } from '../game/alphabets.js';
import type { Board } from '../game/board.js';
import { factsOf, labelsOf, resultsOf } from '../game/captions.js';
import { LEVEL_NAMES } from '../game/levels.js';
import { describeHint } from '../game/messages.js';
import { count, plain, wrap } from '../game/text.js';
import { given, type Parameter, writeQuery } from '../link/query.js';
import { describeLengths } from '../words/deal.js';
import { helpFor } from './help.js';
import type { GamePage, MakerPage, MenuPage, Page, ReviewPage, RunPage, ScoresPage, Shown } from './page.js';
import { ownUrl, sharedUrl, type Visit } from './visit.js';
import { grouped, parOf, percent, SHORT_WORDS, standingOf } from './wording.js';

/** Paragraphs, each a list of lines. Empty ones are left out. */
type Text = (readonly string[] | null | false | undefined)[];

const NEXT_MOVE = 'Next move (change the last letter, or put the whole word there):';

export function renderText({ page, problem }: Shown, visit: Visit): string {
  const text: Text = problem
    ? [
        [`Error: ${problem.message}`],
        page.kind === 'maker' && skippedLines(page),
        get('Help:', visit, given({ view: 'help' })),
      ]
    : textOf(page, visit);
  return `${text.flatMap((lines) => (lines && lines.length > 0 ? lines.join('\n') : [])).join('\n\n')}\n`;
}

function textOf(page: Page, visit: Visit): Text {
  switch (page.kind) {
    case 'game':
      return game(page, visit);
    case 'run':
      return run(page, visit);
    case 'review':
      return review(page, visit);
    case 'scores':
      return scores(page, visit);
    case 'maker':
      return maker(page, visit);
    case 'menu':
      return menu(page, visit);
    case 'help':
      return help(page.ranked, visit);
    case 'error':
      return [];
  }
}

/** `last` comes after all the other parameters, where it is easy to edit. */
function get(
  title: string,
  visit: Visit,
  parameters: readonly Parameter[],
  last: Parameter[] = [],
): string[] {
  return [title, `  curl '${ownUrl({ ...visit, kept: [...visit.kept, ...last] }, parameters)}'`];
}

function post(title: string, visit: Visit, fields: Record<string, string | number>): string[] {
  return [
    title,
    `  curl -L '${visit.home}' -d '${writeQuery([...visit.display, ...given(fields)]).slice(1)}'`,
  ];
}

function boardText(board: Board, visit: Visit, labels: string[] = []): Text {
  const heading = [...labels, ...labelsOf(board)].join(' | ');
  return [
    heading !== '' && [heading],
    terminalLines(pictureOf(visit.art, board), visit.colour),
    factsOf(board),
    [board.message],
  ];
}

function suggestedKey({ keys }: Board): string {
  return BY_FREQUENCY.find((letter) => keys.includes(letter)) ?? keys[0] ?? 'a';
}

function hintLines({ hints, rules }: Board): string[] {
  const lines = hints.map((hint) => {
    const { label, cost } = describeHint(hint, rules);
    return `  ${`hint=${hint}`.padEnd(16)}${label} (${cost})`;
  });
  return lines.length > 0 ? ['Or, in place of guess=...:', ...lines] : [];
}

function game({ board, position, restart, onward }: GamePage, visit: Visit): Text {
  return [
    ...boardText(board, visit),
    !onward && [...get(NEXT_MOVE, visit, position, [['guess', suggestedKey(board)]]), ...hintLines(board)],
    resultsOf(board),
    onward?.next && get('Next word:', visit, onward.next),
    onward?.again && get('Play again:', visit, onward.again),
    onward?.review && get('Review your guesses:', visit, onward.review),
    onward?.share ? [onward.share] : null,
    [`This position:   ${sharedUrl(visit, position)}`, `From the start:  ${sharedUrl(visit, restart)}`],
  ];
}

function run(page: RunPage, visit: Visit): Text {
  const { board, id, turn, stage, level } = page;
  const standing = standingOf(page);
  return [
    ...boardText(board, visit, ['Ranked run', `Score: ${page.score}`]),
    standing !== null && [standing],
    stage === 'move' && [
      ...post(NEXT_MOVE, visit, { action: 'move', run: id, turn, guess: suggestedKey(board) }),
      ...hintLines(board),
    ],
    stage === 'next' && post('Next word:', visit, { action: 'next', run: id, turn }),
    stage === 'sign' &&
      post('Enter your score (put your name at the end):', visit, {
        action: 'sign',
        run: id,
        name: 'Player',
      }),
    stage === 'over' && post('New run:', visit, { action: 'start', level }),
    stage === 'over' && get('Top scores:', visit, given({ view: 'scores', level })),
  ];
}

function review(page: ReviewPage, visit: Visit): Text {
  const { board, onward } = page.game;
  const width = Math.max(5, ...page.review.steps.map(({ guess }) => guess.length));
  const row = (guess: string, result: string, words: string, best: string, chance: string): string =>
    `${guess.padEnd(width)}  ${result.padEnd(6)}  ${words.padStart(10)}  ${best.padEnd(4)}  ${chance}`;
  const rows = page.review.steps.map(({ guess, wordsLeft, chance, best }) => {
    const bar = `${'#'.repeat(Math.round(chance * 10)).padEnd(10, '.')} ${percent(chance)}`;
    return row(
      guess.toUpperCase(),
      board.misses.includes(guess) ? 'miss' : 'hit',
      grouped(wordsLeft),
      best.toUpperCase(),
      bar,
    );
  });
  return [
    [`Review of ${board.answer?.toUpperCase()}`],
    [row('Guess', 'Result', 'Words left', 'Best', 'Chance'), ...rows],
    [parOf(page)],
    onward?.next && get('Next word:', visit, onward.next),
    onward?.again && get('Play again:', visit, onward.again),
  ];
}

function scores({ level, scores: top }: ScoresPage, visit: Visit): Text {
  // The name comes last, so that one in a wide or right-to-left script moves no column.
  const rows = top.map(
    ({ name, score, date }, place) =>
      `${`${place + 1}.`.padStart(3)} ${`${score}`.padStart(6)}  ${date}  ${plain(name)}`,
  );
  return [
    [`Top scores: ${level}`],
    rows.length > 0 ? rows : ['No scores yet.'],
    post('Start a run:', visit, { action: 'start', level }),
    LEVEL_NAMES.filter((name) => name !== level).flatMap((name) =>
      get(`Scores on ${name}:`, visit, given({ view: 'scores', level: name })),
    ),
  ];
}

function skippedLines({ understood }: MakerPage): string[] {
  return understood?.skipped.map(({ line, reason }) => `Skipped line ${line}: ${reason}.`) ?? [];
}

function maker(page: MakerPage, visit: Visit): Text {
  const { made, understood } = page;
  if (!made || !understood) {
    const [title = '', command] = post('Make a puzzle from a file with one word or phrase a line:', visit, {
      action: 'make',
    });
    return [
      [title, `${command} --data-urlencode 'list@words.txt'`],
      [
        'A line may have a clue, as in "word: clue". You may also send lives, art and',
        `alphabet (${ALPHABETS.map(({ id }) => id).join(', ')}).`,
      ],
    ];
  }
  return [
    [`Your puzzle has ${count(understood.entries.length, 'word')}. Alphabet: ${understood.alphabet.name}.`],
    get('Start:', visit, made.link),
    ['The link to share:', `  ${made.url}`],
    made.warning !== null && [made.warning],
    understood.entries.map(({ word, clue }, place) => `${place + 1}. ${word}${clue ? `  (${clue})` : ''}`),
    skippedLines(page),
  ];
}

function menu({ lengths, categories, ranked }: MenuPage, visit: Visit): Text {
  const example = lengths.includes(5) ? 5 : (lengths[0] ?? 5);
  return [
    [`${SERIES[visit.art].title}: guess the word, one letter at a time.`],
    get('Start a game:', visit, given({ difficulty: 'any' })),
    [
      ...get(`Choose the length (${describeLengths(lengths)}):`, visit, given({ difficulty: example })),
      SHORT_WORDS,
    ],
    wrap(`Add level= with one of: ${LEVEL_NAMES.join(', ')}.`),
    categories.length > 0 && wrap(`Add category= with one of: ${categories.join(', ')}.`),
    [
      ...get("Today's word:", visit, given({ mode: 'daily' })),
      ...get('Make your own puzzle:', visit, given({ view: 'make' })),
      ...(ranked ? post('A ranked run:', visit, { action: 'start', level: 'easy' }) : []),
      ...(ranked ? get('Top scores:', visit, given({ view: 'scores' })) : []),
      ...get('The rules, and every option:', visit, given({ view: 'help' })),
    ],
  ];
}

function help(ranked: boolean, visit: Visit): Text {
  const { sections, parameters } = helpFor(ranked);
  return [
    ...sections.flatMap(({ title, paragraphs }) => [
      [title.toUpperCase()],
      ...paragraphs.map((paragraph) => wrap(paragraph)),
    ]),
    ['PARAMETERS'],
    parameters.map(({ name, meaning }) => `  ${name.padEnd(12)}${meaning}`),
    get('Start a game:', visit, given({ difficulty: 'any' })),
  ];
}
