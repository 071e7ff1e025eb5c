/** A template with all that it shows worked out, so that it needs only loops and conditions. */
export interface View {
  readonly template: string;
  readonly title: string;
  /** What a chat program shows under the link. */
  readonly preview?: string;
  readonly indexable?: boolean;
  readonly data: object;
}
