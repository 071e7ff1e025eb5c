/** Control characters, and the invisible ones that reorder or break the text around them. */
const UNSAFE = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** A person's text on one line, with nothing in it that a terminal would act on. */
export function plain(text: string): string {
  return text.replace(/\s+/g, ' ').replace(UNSAFE, '').trim();
}

export function isPlain(text: string): boolean {
  return text.search(UNSAFE) < 0;
}

export function shorten(text: string, most: number): string {
  const characters = [...text];
  return characters.length > most ? `${characters.slice(0, most - 1).join('')}…` : text;
}

/** A person's text, made fit to stand inside one of our messages. */
export function quote(text: string): string {
  return `"${shorten(plain(text), 40)}"`;
}

export function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount} ${amount === 1 ? one : many}`;
}

/** "a, b or c" */
export function oneOf(choices: readonly (string | number)[]): string {
  return choices.length < 2 ? choices.join('') : `${choices.slice(0, -1).join(', ')} or ${choices.at(-1)}`;
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Lines broken between words. */
export function wrap(text: string, width = 78): string[] {
  if (text.length <= width) return text ? [text] : [];
  return text.match(new RegExp(`\\S.{0,${Math.max(0, width - 1)}}(?=\\s|$)|\\S+`, 'g')) ?? [];
}
