/** The codes are part of the public contract: add to them, and never rename one. */
export type ProblemCode =
  | 'bad-setting'
  | 'bad-moves'
  | 'damaged-link'
  | 'newer-link'
  | 'no-word'
  | 'no-review'
  | 'bad-list'
  | 'bad-name'
  | 'bad-action'
  | 'bad-request'
  | 'old-turn'
  | 'not-found'
  | 'wrong-method'
  | 'url-too-long'
  | 'body-too-large'
  | 'too-many-requests'
  | 'unavailable'
  | 'internal';

/** Bad input, as a value that the caller must handle. The message says how to mend it. */
export class Problem {
  constructor(
    readonly code: ProblemCode,
    readonly message: string,
    /** The parameter at fault, so that a form can put the message beside it. */
    readonly field: string | null = null,
  ) {}
}

export type Result<T> = T | Problem;

/** The first problem among an object's values, or else the object. */
export function allOf<T extends object>(parts: { [Name in keyof T]: Result<T[Name]> }): Result<T> {
  return Object.values(parts).find((part) => part instanceof Problem) ?? (parts as T);
}
