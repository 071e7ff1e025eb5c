/** The help page, once for all three formats. */
import { ARTS } from '../art/pictures.js';
import { HOW_TO_PLAY } from '../game/how-to-play.js';
import { LEVEL_NAMES } from '../game/levels.js';
import { LIVES, TIMER } from '../game/puzzle.js';
import { oneOf } from '../game/text.js';
import { HINTS } from '../game.js';
import { POINTS_PER_WORD } from '../ranked/run.js';
import { FORMATS } from './format.js';

export interface Help {
  readonly sections: readonly { readonly title: string; readonly paragraphs: readonly string[] }[];
  readonly parameters: readonly { readonly name: string; readonly meaning: string }[];
}

export const ABOUT_EVIL =
  'The computer picks no word. At each guess it keeps the largest family of words that fit the board, so it dodges you but never lies.';
export const ABOUT_RANKED = `Each word that you win gives ${POINTS_PER_WORD} points, and the first loss ends the run. No undo.`;

const PARAMETERS = Object.entries({
  difficulty: 'The length of the word, or any',
  level: oneOf(LEVEL_NAMES),
  category: 'A topic from the menu, such as animals',
  lives: `${LIVES.min} to ${LIVES.max}`,
  timer: `${TIMER.min} to ${TIMER.max} seconds for the word`,
  free: 'Letters played first at no cost, such as rstlne',
  words: 'familiar, or all for the whole list',
  mode: 'evil, or daily (with date=YYYY-MM-DD for an earlier day)',
  seed: 'Any text. The same seed deals the same word.',
  game: 'The token that holds a game',
  guesses: 'The moves so far',
  guess: 'A letter, or the whole word',
  hint: oneOf(HINTS),
  art: oneOf(ARTS),
  format: oneOf(FORMATS),
  color: '0 turns off colour in text',
  view: 'help, make, or review for a finished game',
}).map(([name, meaning]) => ({ name, meaning }));

export function helpFor(ranked: boolean): Help {
  const links = [
    'The whole game is in its link. Bookmark it or send it, and it opens the same position for anyone, at any time.',
    'The word in a link is masked against spoilers. That would not stop a determined player, and the Back button is an undo.',
  ];
  const modes = [
    'Daily word: everybody gets the same word each day (UTC), with no hints.',
    `Evil mode: ${ABOUT_EVIL}`,
    ...(ranked ? [`Ranked run: ${ABOUT_RANKED}`] : []),
  ];
  return {
    sections: [
      { title: 'Rules', paragraphs: HOW_TO_PLAY },
      { title: 'Links', paragraphs: links },
      { title: 'Other ways to play', paragraphs: modes },
    ],
    parameters: PARAMETERS,
  };
}
