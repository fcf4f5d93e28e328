import type { GameOptions, PlayedGame } from './terminal';

/** One entry of `pictures` in `grader/test/games/<id>/pictures.ts`, for `npm run pictures`. */
export interface Picture {
  /** It is written as `specs/<id>/<name>.png`. */
  name: string;
  options?: GameOptions;
  /** Made only with `--out`: a screen to look over, which no page shows. */
  draft?: boolean;
  /** Brings the game to the moment that is to be shown. */
  play?(game: PlayedGame): Promise<void>;
  /** For a text game: the answers. The picture shows the session up to the prompt after the last. */
  transcript?: { input: string };
}
