import { SERIES } from '../art/pictures.js';
import { categoryTitle } from '../game/captions.js';
import { HOW_TO_PLAY } from '../game/how-to-play.js';
import { LEVEL_NAMES, LEVELS } from '../game/levels.js';
import { Problem } from '../game/result.js';
import type { Settings } from '../game/settings.js';
import { wrap } from '../game/text.js';
import { start } from '../game.js';
import { dealerOf } from './dealing.js';
import { HINT_KEYS, playGames, QUIT, type Table } from './play.js';
import { askLine, type Screen } from './screen.js';

const TIMED_SECONDS = 60;

interface Item<T> {
  /** What may be typed in place of its number. */
  readonly name: string;
  readonly label: string;
  readonly value: T;
}

const KEYS_HELP = `Type a letter or the whole word, and press Enter. Type ${HINT_KEYS.reveal} to reveal a letter, ${HINT_KEYS.eliminate} to rule some out, ${HINT_KEYS.clue} for the clue, and ${QUIT} to quit and get a command that resumes the game.`;

export async function runMenu(initial: Settings, table: Table): Promise<void> {
  const { screen, world } = table;
  const choices: Record<'level' | 'category' | 'mode', Item<Partial<Settings>>[]> = {
    level: [
      { name: 'any', label: 'Any', value: { level: null } },
      ...LEVEL_NAMES.map((level) => ({
        name: level,
        label: `${categoryTitle(level)}: ${LEVELS[level].about}`,
        value: { level },
      })),
    ],
    category: [null, ...world.lexicon.categories.keys()].map((category) => ({
      name: category ?? 'any',
      label: categoryTitle(category ?? 'any'),
      value: { category },
    })),
    mode: [
      { name: 'normal', label: 'Normal', value: { timer: null } },
      { name: 'timed', label: `Timed: ${TIMED_SECONDS} seconds a word`, value: { timer: TIMED_SECONDS } },
    ],
  };

  for (let settings = initial; ; ) {
    const labels = {
      play: 'Play a new game',
      level: `Level: ${settings.level ?? 'any'}`,
      category: `Category: ${settings.category ?? 'any'}`,
      mode: `Mode: ${settings.timer ? 'timed' : 'normal'}`,
      help: 'How to play',
      quit: 'Quit',
    };
    const items = (Object.keys(labels) as (keyof typeof labels)[]).map((name) => ({
      name,
      label: labels[name],
      value: name,
    }));
    const choice = await choose(screen, SERIES[table.art].title, items);
    if (choice === null || choice === 'quit') return;
    if (choice === 'help') {
      for (const paragraph of [...HOW_TO_PLAY, KEYS_HELP]) screen.print('', ...wrap(paragraph));
    } else if (choice === 'play') {
      const dealer = dealerOf(settings, world);
      const puzzle = dealer();
      if (puzzle instanceof Problem) screen.say('error', puzzle.message);
      else if (!(await playGames(start(puzzle), dealer, table))) return;
    } else {
      const change = await choose(screen, `Choose the ${choice}`, choices[choice]);
      if (change === null) return;
      settings = { ...settings, ...change };
    }
  }
}

/** Null if the player has left. */
async function choose<T>(screen: Screen, title: string, items: readonly Item<T>[]): Promise<T | null> {
  screen.print(
    '',
    `== ${title} ==`,
    ...items.map(({ label }, place) => `${`${place + 1}`.padStart(3)}  ${label}`),
    '',
  );
  for (;;) {
    const input = await askLine(screen, `Choose 1 to ${items.length}: `);
    if ('silence' in input) return null;
    const typed = input.line.toLowerCase();
    if (typed === 'q' || typed.startsWith(QUIT)) return null;
    const item = items.find(({ name }, place) => typed === name || typed === `${place + 1}`);
    if (item) return item.value;
    screen.say('warning', `Type a number from 1 to ${items.length}.`);
  }
}
