/** The part of the game page that a casual game and a ranked run have in common. */
import { pictureOf } from '../../art/pictures.js';
import { asShown, type Board, type Slot } from '../../game/board.js';
import { spacedLetters, spacedWord } from '../../game/captions.js';
import { guessAlphabet, writes } from '../../game/language.js';
import { describeHint, livesLeft } from '../../game/messages.js';
import { count } from '../../game/text.js';
import { numberClasses } from '../files.js';
import type { Visit } from '../visit.js';
import { keyboardOf } from './keyboard.js';

/** How many rows a long phrase should take at most, where the screen is wide enough. */
const PHRASE_ROWS = 2;
/** On a phone, a longer word is easier to read in two rows. */
const LONG_WORD = 18;

export function boardView(board: Board, visit: Visit): object {
  const { rules, slots, status, clue, secondsLeft } = board;
  const { alphabet } = rules;
  const playing = status === 'playing';
  const parts = splitAtSpaces(slots);
  const width = Math.max(Math.ceil(slots.length / PHRASE_ROWS), ...parts.map((part) => part.length));
  return {
    status,
    playing,
    lang: alphabet.id,
    picture: pictureOf(visit.art, board),
    lives: board.lives,
    maxLives: rules.lives,
    // As entities, so that an English page is all ASCII: see `send`.
    hearts: '&#9829;'.repeat(board.lives) + '&#9825;'.repeat(rules.lives - board.lives),
    misses: spacedLetters(board, board.misses),
    clock: playing &&
      secondsLeft !== null && { left: secondsLeft, total: rules.timer, classes: numberClasses(secondsLeft) },
    parts,
    wordClasses: numberClasses(width) + (parts.length > 1 ? ' phrase' : width > LONG_WORD ? ' long' : ''),
    spelled: `${count(board.length, 'letter')}: ${slots.map(({ text }) => (text === ' ' ? 'space' : (text ?? 'blank'))).join(', ')}`,
    message: board.message,
    tone: playing ? (board.last?.result ?? 'none') : status,
    // Otherwise a phone's keyboard would open over the game after every tap on a key.
    focus: playing && visit.typed ? 'field' : board.last || !playing ? 'result' : null,
    clue,
    clueLang: clue && board.lesson && !writes(alphabet, clue) ? guessAlphabet(clue).id : alphabet.id,
    answer: board.answer && asShown(board, board.answer),
    definition: board.definition,
    keyboard: playing && keyboardOf(board),
    hints: board.hints.map((name) => ({ name, ...describeHint(name, rules) })),
  };
}

/** The last result first, so that a screen reader says it as the page loads. */
export function titleOf(board: Board): string {
  if (board.status !== 'playing') return board.message;
  const lives = livesLeft(board.lives);
  return `${board.message.replace(` ${lives}.`, '')} ${spacedWord(board)}, ${lives}`;
}

function splitAtSpaces(slots: readonly Slot[]): Slot[][] {
  const parts: Slot[][] = [[]];
  for (const slot of slots) {
    if (slot.text === ' ') parts.push([]);
    else parts.at(-1)?.push(slot);
  }
  return parts;
}
