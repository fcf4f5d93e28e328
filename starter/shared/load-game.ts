import { transformSync, type TransformFailure } from 'esbuild';
import path from 'node:path';
import type { Game } from './game';
import { PlayError } from './play-error';
import { Modules, resolveImport, type Files } from './guard/modules';
import * as shared from './index';

export const entryFile = 'ui/game.ts';

const compiled = new Map<string, string>();

/** An interface needs no meter, so it can use the quicker compiler. */
export function compileInterface(text: string, file: string): string {
  try {
    const code =
      compiled.get(text) ?? transformSync(text, { loader: 'ts', format: 'cjs', target: 'node20' }).code;
    compiled.set(text, code);
    return `'use strict';${code}`;
  } catch (error) {
    const first = (error as Partial<TransformFailure>).errors?.[0];
    throw first === undefined ? error : new PlayError(`${file}:${first.location?.line}: ${first.text}`);
  }
}

/**
 * Loads `ui/` from text, so that variants apply to it, and a course needs no `shared/` or
 * `node_modules` of its own.
 * @param folder Where the files would be on disk.
 * @param loadSource Gives the exports of a file in `src/`. By default it is loaded like any other.
 */
export function interfaceModules(
  files: Files,
  folder: string,
  loadSource?: (file: string) => unknown,
): Modules {
  const importInto = (from: string, request: string): unknown => {
    /* eslint-disable @typescript-eslint/no-require-imports -- the name comes from the loaded code */
    if (!request.startsWith('.')) return require(request);
    const file = resolveImport(files, from, request);
    if (file !== undefined)
      return file.startsWith('src/') && loadSource ? loadSource(file) : modules.load(file);
    const inShared = /\/shared(?:\/(.*))?$/.exec(request);
    // The ending tells esbuild which files to put in a build.
    if (inShared !== null)
      return inShared[1] ? require(`./${inShared[1].replace(/\.[jt]s$/, '')}.ts`) : shared;
    /* eslint-enable @typescript-eslint/no-require-imports */
    throw new PlayError(`${path.join(folder, from)}: there is no "${request}" to import.`);
  };
  const modules: Modules = new Modules(files, (file) => {
    const url = path.join(folder, file);
    const code = compileInterface(files[file], url);
    const scope = { require: (request: string) => importInto(file, request), __dirname: path.dirname(url) };
    // The lines are those of the compiled code, so the name must not be that of the source.
    return { code, url: `${url}.js`, scope };
  });
  return modules;
}

/** Loads `ui/game.ts`. The parameters are those of `interfaceModules`. */
export function loadGame(files: Files, folder: string, loadSource?: (file: string) => unknown): Game {
  if (!Object.hasOwn(files, entryFile)) {
    throw new PlayError(`${path.join(folder, entryFile)} does not exist, so there is no game to play.`);
  }
  const game = interfaceModules(files, folder, loadSource).load(entryFile).game as Game | undefined;
  if (typeof game?.start !== 'function') {
    throw new PlayError(
      `${path.join(folder, entryFile)}: export a "game" with a title and a start function.`,
    );
  }
  return game;
}
