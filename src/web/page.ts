/** What an answer says, before it is put into one of the three formats. */
import type { Board } from '../game/board.js';
import type { LevelName } from '../game/levels.js';
import type { Problem } from '../game/result.js';
import type { Parameter, Query } from '../link/query.js';
import type { Stage } from '../ranked/run.js';
import type { Score } from '../ranked/scores.js';
import type { Understood } from '../words/make.js';
import type { Review } from '../words/review.js';

type Link = readonly Parameter[];

export interface MenuPage {
  readonly kind: 'menu';
  readonly lengths: readonly number[];
  readonly categories: readonly string[];
  readonly ranked: boolean;
  /** The person's choices, to keep beside a problem. */
  readonly query: Query;
}

export interface GamePage {
  readonly kind: 'game';
  readonly board: Board;
  readonly position: Link;
  readonly restart: Link;
  /** Where the end of the game leads. */
  readonly onward: Onward | null;
}

export interface Onward {
  /** Another game with the same settings, or a finished lesson from its first word. */
  readonly again: Link | null;
  /** A lesson's next word. */
  readonly next: Link | null;
  readonly review: Link | null;
  readonly dayBefore: Link | null;
  /** The daily result to paste. */
  readonly share: string | null;
}

export interface RunPage {
  readonly kind: 'run';
  readonly board: Board;
  readonly id: string;
  readonly level: LevelName;
  readonly turn: number;
  readonly score: number;
  readonly stage: Stage;
  readonly place: number | null;
  /** What was typed for a name that was refused. */
  readonly name: string;
}

export interface ReviewPage {
  readonly kind: 'review';
  readonly game: GamePage;
  readonly review: Review;
}

export interface ScoresPage {
  readonly kind: 'scores';
  readonly level: LevelName;
  readonly scores: readonly Score[];
}

export interface MakerPage {
  readonly kind: 'maker';
  readonly list: string;
  readonly query: Query;
  readonly understood: Understood | null;
  readonly made: { readonly link: Link; readonly url: string; readonly warning: string | null } | null;
}

export type Page =
  | MenuPage
  | GamePage
  | RunPage
  | ReviewPage
  | ScoresPage
  | MakerPage
  | { readonly kind: 'help'; readonly ranked: boolean }
  | { readonly kind: 'error' };

/** With a problem, HTML shows it on the page, and text and JSON show the problem alone. */
export interface Shown {
  readonly page: Page;
  readonly problem?: Problem;
  /** The same URL will not give this answer again. */
  readonly fleeting?: boolean;
}

export type Reply = Shown | { readonly status: 302 | 303; readonly location: string };

export function failure(problem: Problem): Shown {
  return { page: { kind: 'error' }, problem, fleeting: true };
}
