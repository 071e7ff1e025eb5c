import { BALLOONS, GALLOWS, SNOWMAN } from './sheets.js';

export const ARTS = ['gallows', 'snowman', 'balloons'] as const;
export type Art = (typeof ARTS)[number];

/** The stage of a loss, and the reddest shade. */
export const LAST_STAGE = 10;

interface Series {
  /** What the game is called with this picture. */
  readonly title: string;
  readonly about: string;
  readonly frames: readonly string[];
  /** The stage at which a game with this many lives begins. */
  firstStage(lives: number): number;
  readonly labels: Readonly<Record<'playing' | 'won' | 'lost', string>>;
}

export const SERIES: Readonly<Record<Art, Series>> = {
  gallows: {
    title: 'Hangman',
    about: 'Gallows',
    frames: framesOf(GALLOWS),
    // Up to six lives, the gallows stands ready and only the figure is drawn.
    firstStage: (lives) => Math.min(4, LAST_STAGE - lives),
    labels: { playing: 'A gallows', won: 'The figure walks free', lost: 'The gallows, complete' },
  },
  snowman: {
    title: 'Snowman',
    about: 'A snowman who melts',
    frames: framesOf(SNOWMAN),
    firstStage: () => 0,
    labels: { playing: 'A melting snowman', won: 'The snowman cheers', lost: 'The snowman has melted' },
  },
  balloons: {
    title: 'Balloons',
    about: 'Balloons that pop',
    frames: framesOf(BALLOONS),
    // One balloon for each life.
    firstStage: (lives) => LAST_STAGE - lives,
    labels: {
      playing: 'Balloons over the sea',
      won: 'The balloons fly on',
      lost: 'The last balloon has popped',
    },
  },
};

export interface Picture {
  readonly drawing: string;
  /** From 0, green, to 10, red. */
  readonly shade: number;
  readonly label: string;
}

export interface Standing {
  readonly status: 'playing' | 'won' | 'lost';
  readonly lives: number;
  readonly rules: { readonly lives: number };
}

export function pictureOf(art: Art, { status, lives, rules }: Standing): Picture {
  const { frames, firstStage, labels } = SERIES[art];
  if (status === 'won') return { drawing: frames[LAST_STAGE + 1] ?? '', shade: 0, label: labels.won };
  const lost = status === 'lost' ? rules.lives : rules.lives - lives;
  const first = firstStage(rules.lives);
  return {
    drawing: frames[first + Math.floor((lost * (LAST_STAGE - first)) / rules.lives)] ?? '',
    shade: Math.round((lost * LAST_STAGE) / rules.lives),
    label: status === 'lost' ? labels.lost : `${labels.playing}, ${lost} of ${rules.lives} lives lost`,
  };
}

/** The ground runs the whole width of each frame, so the picture's box never changes size. */
function framesOf(sheet: string): string[] {
  return sheet
    .slice(1, -1)
    .split('\n\n')
    .flatMap((strip) => {
      const rows = strip.split('\n').map((row) => row.split('#').slice(0, -1));
      return (rows[0] ?? []).map((_, column) => rows.map((row) => row[column]?.trimEnd()).join('\n'));
    });
}
