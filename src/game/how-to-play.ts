/** The rules in words, for the site's help and the terminal's. */
export const HOW_TO_PLAY: readonly string[] = [
  'Find the hidden word, one letter at a time. A letter that is in the word is shown everywhere it stands. A miss costs a life, and the game is lost with the last one.',
  'You may guess the whole word at any time. Right wins, and wrong costs a life. A repeat, or anything that is no letter, costs nothing.',
  'Ruling out letters is free, once a game. Revealing a letter costs a life, and so does the clue. A hint never takes your last life.',
  'Short words are the hard ones: they have fewer letters to hit, and many others look just like them.',
];
