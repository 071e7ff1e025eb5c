/** No message holds the answer, because a page's title is made of it, and none speaks of hanging. */
import { type Game, HINT_COSTS, type Hint, type Last, type Refusal } from '../game.js';
import { upperCase } from './alphabets.js';
import type { Rules } from './puzzle.js';
import { keysOf } from './spelling.js';
import { count } from './text.js';

const REFUSALS: Readonly<Record<Refusal, string>> = {
  'not-allowed': 'This game does not have that hint.',
  used: 'You have already used that hint.',
  'last-life': 'A hint never takes your last life.',
  'last-letter': 'A hint never uncovers the last letter.',
  'none-left': 'There is no letter left to rule out.',
  'no-clue': 'There is no clue for this word.',
  'too-late': 'Too late.',
};

export function livesLeft(lives: number): string {
  return `${count(lives, 'life', 'lives')} left`;
}

export function describeHint(hint: Hint, rules: Rules): { label: string; cost: string } {
  const labels = {
    reveal: 'Reveal a letter',
    eliminate: `Rule out ${rules.eliminate} letters`,
    clue: 'Show a clue',
  };
  return {
    label: labels[hint],
    cost: HINT_COSTS[hint] ? `costs ${count(HINT_COSTS[hint], 'life', 'lives')}` : 'free',
  };
}

export function messageOf(game: Game): string {
  const { last, lives, status } = game;
  if (status === 'won') return `You won with ${livesLeft(lives)}!`;
  if (game.timedOut)
    return `${last?.result === 'refused' ? `${REFUSALS['too-late']} ` : ''}Time is up. You lost.`;
  if (!last) return 'Guess a letter.';
  if (status === 'lost') return `${describe(game, last)} You lost.`;
  const costsLife = last.result === 'miss' || (last.result === 'hint' && last.guess !== 'eliminate');
  return costsLife ? `${describe(game, last)} ${livesLeft(lives)}.` : describe(game, last);
}

function describe({ puzzle, cells, eliminated }: Game, last: Last): string {
  const show = (text: string): string => upperCase(puzzle.rules.alphabet, text);
  switch (last.result) {
    case 'hit':
      return `Yes, ${show(last.guess)} is in the word.`;
    case 'miss':
      return [...last.guess].length === 1 ? `No ${show(last.guess)}.` : `It is not ${show(last.guess)}.`;
    case 'repeat':
      return eliminated.includes(last.guess)
        ? `${show(last.guess)} is already ruled out.`
        : `You already tried ${show(last.guess)}.`;
    case 'invalid':
      return last.why === 'wrong-length'
        ? `The word has ${count(keysOf(cells).length, 'letter')}, not ${[...last.guess].length}. Guess one letter, or the whole word.`
        : 'That is not a letter of this game. Guess one letter, or the whole word.';
    case 'hint': {
      const letters = last.letters.map(show).join(', ');
      if (last.guess === 'clue') return 'You took the clue.';
      return last.guess === 'reveal' ? `Revealed ${letters}.` : `Ruled out ${letters}.`;
    }
    case 'refused':
      return REFUSALS[last.why];
  }
}
