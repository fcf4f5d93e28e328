import { Buffer } from 'node:buffer';
import { posix } from 'node:path';
import { createFsFromVolume, memfs, type IFs, type IProcess } from 'memfs';

/** A file's bytes in base64, `null` for a folder, and `undefined` for something that is gone. */
export type Content = string | null | undefined;

/** `look` is to learn that something is there, as by `stat` or `readdir`. */
export type Use = 'read' | 'look';

export interface VolumeSettings {
  readonly cwd: string;
  /** By absolute path, in base64. */
  readonly files: Readonly<Record<string, string>>;
  onUse?(use: Use, path: string): void;
}

/** Files in memory. */
export interface Volume {
  readonly fs: IFs;
  /** What holds every file. An open stream leads to it. */
  readonly store: object;
  /** What has been written or removed through `fs` since this was last called. */
  takeChanges(): [path: string, content: Content][];
  /** Makes a change that is not reported. A path for which `isKept` holds is left as it is. */
  put(path: string, content: Content, isKept?: (path: string) => boolean): void;
}

/** The parts of memfs, which is pinned, that tell what is opened and changed. */
interface Core {
  readonly changes: { listen(listener: (change: { steps: string[]; oldSteps?: string[] }) => void): void };
  openLink(link: { getPath(): string }, flags: number, ...rest: unknown[]): unknown;
}

const USES: Readonly<Record<string, Use>> = {
  access: 'look',
  exists: 'look',
  lstat: 'look',
  realpath: 'look',
  stat: 'look',
  opendir: 'look',
  readdir: 'look',
  rename: 'read',
};

function reportUses(volume: object, core: Core, { cwd, onUse }: VolumeSettings, truncates: number): void {
  const { openLink } = core;
  core.openLink = (link, flags, ...rest): unknown => {
    onUse?.(flags & truncates ? 'look' : 'read', link.getPath());
    return openLink.call(core, link, flags, ...rest);
  };
  for (const [name, use] of Object.entries(USES)) {
    for (const method of [name, `${name}Sync`]) {
      const real = Reflect.get(volume, method);
      const reporting = (path: unknown, ...rest: unknown[]): unknown => {
        const written = decodeURI(Object(path).pathname ?? encodeURI(String(path)));
        onUse?.(use, posix.resolve(cwd, written));
        return real.call(volume, path, ...rest);
      };
      Reflect.set(volume, method, Object.assign(reporting, real));
    }
  }
}

/** The same on every machine, whoever runs the grader. */
function userIn(cwd: string): IProcess {
  const id = (): number => 1000;
  return { cwd: () => cwd, platform: 'linux', env: {}, emitWarning: () => undefined, getuid: id, getgid: id };
}

/** A mock copies whatever a module holds, and so would hand the whole volume to the code. */
function withoutInsides(fs: IFs): IFs {
  const methods = Object.entries(fs.promises).filter(
    ([name, value]) => typeof value === 'function' && /^[a-z]/.test(name),
  );
  Reflect.deleteProperty(fs, '__vol');
  return Object.assign(fs, { promises: { ...Object.fromEntries(methods), constants: fs.constants } });
}

export function openVolume(settings: VolumeSettings): Volume {
  // `own` is for this file's use, and is bound before any method is made to report.
  const { vol, fs: own } = memfs({}, { process: userIn(settings.cwd) });
  const core = Reflect.get(vol, '_core') as Core;
  const touched = new Map<string, { withContents: boolean }>();
  let isQuiet = false;

  function quietly<Result>(work: () => Result): Result {
    isQuiet = true;
    try {
      return work();
    } finally {
      isQuiet = false;
    }
  }

  const childrenOf = (folder: string): string[] =>
    (own.readdirSync(folder) as string[]).map((name) => posix.join(folder, name));

  function stateOf(path: string, withContents: boolean): [string, Content][] {
    if (!own.existsSync(path)) return [[path, undefined]];
    if (!own.statSync(path).isDirectory()) return [[path, own.readFileSync(path).toString('base64')]];
    const isEntered = withContents && !own.lstatSync(path).isSymbolicLink();
    return [[path, null], ...(isEntered ? childrenOf(path) : []).flatMap((child) => stateOf(child, true))];
  }

  function put(path: string, content: Content, isKept: (path: string) => boolean): void {
    if (isKept(path)) return;
    if (content === null) return void own.mkdirSync(path, { recursive: true });
    if (content !== undefined) {
      own.mkdirSync(posix.dirname(path), { recursive: true });
      return own.writeFileSync(path, Buffer.from(content, 'base64'));
    }
    if (!own.lstatSync(path).isDirectory()) return own.unlinkSync(path);
    for (const child of childrenOf(path)) attempt(() => put(child, undefined, isKept));
    own.rmdirSync(path);
  }

  for (const folder of ['/tmp', settings.cwd]) put(folder, null, () => false);
  for (const [path, content] of Object.entries(settings.files)) put(path, content, () => false);
  core.changes.listen(({ steps, oldSteps }) => {
    if (isQuiet) return;
    const path = posix.join('/', ...steps);
    if (oldSteps) touched.set(posix.join('/', ...oldSteps), { withContents: false });
    touched.set(path, { withContents: oldSteps !== undefined || touched.get(path)?.withContents === true });
  });
  const onUse: VolumeSettings['onUse'] = (use, path) => void (isQuiet || settings.onUse?.(use, path));
  if (settings.onUse) reportUses(vol, core, { ...settings, onUse }, own.constants.O_TRUNC);

  return {
    store: vol,
    fs: withoutInsides(createFsFromVolume(vol)),
    put: (path, content, isKept = () => false) =>
      void quietly(() => attempt(() => put(path, content, isKept))),
    takeChanges() {
      if (touched.size === 0) return [];
      const paths = [...touched];
      touched.clear();
      const changes = quietly(() =>
        paths.flatMap(([path, how]) => attempt(() => stateOf(path, how.withContents)) ?? []),
      );
      // What is gone goes first, since something else may now be in its place.
      return changes.sort(([, a], [, b]) => Number(a !== undefined) - Number(b !== undefined));
    },
  };
}

/** The two sides can differ, since each keeps some files from the other. A change that does not fit is left out. */
function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (typeof Object(error).code !== 'string') throw error;
    return undefined;
  }
}
