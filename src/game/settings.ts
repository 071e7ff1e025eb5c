import { LEVEL_NAMES, LEVELS, type LevelName, NO_HINTS } from './levels.js';
import { type Mode, PLAIN_RULES, type Puzzle, type Rules } from './puzzle.js';

/** What a player asks of a deal. Null is "not chosen". */
export interface Settings {
  readonly length: number | null;
  readonly seed: string | null;
  readonly lives: number | null;
  readonly allWords: boolean;
  readonly level: LevelName | null;
  readonly category: string | null;
  readonly free: string;
  readonly timer: number | null;
  readonly mode: Mode | null;
  readonly date: string | null;
}

export const NO_SETTINGS: Settings = {
  length: null,
  seed: null,
  lives: null,
  allWords: false,
  level: null,
  category: null,
  free: '',
  timer: null,
  mode: null,
  date: null,
};

const MODE_RULES: Readonly<Record<Mode, Partial<Rules>>> = {
  daily: NO_HINTS,
  evil: { ...NO_HINTS, lives: 10 },
};

export function rulesOf({ level, mode, lives, free, timer }: Settings): Rules {
  const rules = { ...(level ? LEVELS[level].rules : PLAIN_RULES), ...(mode && MODE_RULES[mode]) };
  return { ...rules, lives: lives ?? rules.lives, free, timer };
}

/** The settings that deal another game like this one. */
export function settingsOf({ word, rules, origin }: Puzzle): Settings {
  const settings: Settings = {
    ...NO_SETTINGS,
    length: origin.lengthChosen ? word.length : null,
    allWords: origin.allWords,
    level: LEVEL_NAMES.find((name) => name === origin.level) ?? null,
    category: origin.category,
    free: rules.free,
    timer: rules.timer,
    // There is one daily word, so another game is an ordinary one.
    mode: origin.mode === 'daily' ? null : origin.mode,
  };
  return rulesOf(settings).lives === rules.lives ? settings : { ...settings, lives: rules.lives };
}
