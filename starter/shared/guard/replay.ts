/** A call that the game made, with all that is needed to make it again. */
export interface Replay {
  readonly name: string;
  readonly args: readonly unknown[];
  readonly isNew?: boolean;
  /** The export's file, or the calls that made the object whose method it is, and that it has had since. */
  readonly on: { readonly file: string } | { readonly history: readonly Replay[] };
  /** The numbers that the game's chance gave during the call. */
  readonly drawn: number[];
}
