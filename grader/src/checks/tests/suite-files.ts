import { posix } from 'node:path';
import { filesWhere, type Files } from '../../basics/files';
import type { Materials } from '../../course/assignment';
import { isCode, rolesOf } from '../../course/file-roles';
import { Disk } from '../../runtimes/files/disk';
import type * as VolumeModule from '../../runtimes/files/volume';
import type { SandboxProject } from '../../runtimes/subject-process';
import type { FileUse } from '../job';
import { fileGate, machineFiles, type FileSpace } from './callback-files';
import type { CodeCalls, Gate } from './code-calls';
import {
  encoded,
  fixturesOf,
  placed,
  PROJECT_FOLDER,
  usesOldJest,
  type Contents,
} from '../shared/project-files';

const COURSE_FOLDER = '/course';
const DEALS_IN_FILES = /["'](node:)?fs(\/promises)?["']|\b__(dir|file)name\b|\bprocess\.cwd\b/;

function isWithin(file: string, path: string): boolean {
  return `${file}/`.startsWith(posix.join(path, '/'));
}

function volumes(): typeof VolumeModule {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- most suites never need memfs
  return require('../../runtimes/files/volume');
}

/**
 * The files that one hidden suite and the code under it see. The suite has all of the course's. The code has what
 * students were given, and what the solution used under this suite.
 */
export class SuiteFiles {
  readonly cwd: string;
  /** If not, the solution has no use for files, and the suite reads this machine's. */
  readonly areInMemory: boolean;
  /** The solution's files of code that the suite read as text. */
  readonly sourceRead = new Set<string>();
  private readonly folder: string;
  private readonly uses: [use: string, path: string][] = [];
  private readonly throughSuite: Set<string>;
  private course?: Contents;

  /**
   * @param work The student's program.
   * @param allowed What the solution used. Without it the code is the solution, and what it uses is noted.
   */
  constructor(
    private readonly materials: Materials,
    private readonly work: Files,
    private readonly allowed?: FileUse,
  ) {
    const { shape, solution } = materials;
    this.areInMemory =
      shape?.adopted ||
      Object.values(filesWhere(solution, rolesOf(shape).isProgram)).some((text) => DEALS_IN_FILES.test(text));
    this.throughSuite = new Set(allowed?.throughSuite);
    this.folder = this.locate(`solution/${materials.id}`);
    this.cwd = materials.shape?.adopted ? PROJECT_FOLDER : COURSE_FOLDER;
  }

  /** Where a file of the course seems to be. */
  locate(path: string): string {
    const { id, shape } = this.materials;
    const top = `solution/${id}`;
    const isInProject = shape?.adopted && `${path}/`.startsWith(`${top}/`);
    return isInProject ? PROJECT_FOLDER + path.slice(top.length) : `${COURSE_FOLDER}/${path}`;
  }

  forCode(): SandboxProject {
    const { folder, cwd, allowed } = this;
    return {
      folder,
      cwd,
      oldJest: usesOldJest(this.materials),
      reportsUse: !allowed,
      files: () => this.seenByCode(),
    };
  }

  /** A fresh copy for one loading of the suite. */
  forSuite(onOpen: (store: object) => void): Disk {
    const { cwd, allowed } = this;
    const changed = new Set(allowed?.changed);
    return new Disk({
      open: () => {
        const students = this.ofStudent();
        const noteSource = (use: string, path: string): void => {
          if (use === 'read' && isCode(path) && Object.hasOwn(students, path)) this.sourceRead.add(path);
        };
        const files = { ...this.ofCourse(), ...students };
        const volume = volumes().openVolume({ cwd, files, onUse: allowed ? undefined : noteSource });
        onOpen(volume.store);
        return volume;
      },
      isKept: (path) => allowed !== undefined && Object.hasOwn(this.ofCourse(), path) && !changed.has(path),
      onUse: allowed ? undefined : (use, path): void => void this.uses.push([use, path]),
    });
  }

  /** Limits what the suite's `fs` does during a call from the code. */
  gate(calls: CodeCalls): Gate {
    const space = this.areInMemory ? this.inMemory() : machineFiles(this.materials.root);
    return fileGate(calls, space, this.throughSuite, this.allowed === undefined);
  }

  /** What the solution did with the course's files, if anything. */
  used(): FileUse | undefined {
    if (this.uses.length + this.throughSuite.size === 0) return undefined;
    const matching = (use: string, matches: (file: string, path: string) => boolean): string[] => {
      const paths = [...new Set(this.uses.filter(([one]) => one === use).map(([, path]) => path))];
      return Object.keys(this.ofCourse()).filter((file) => paths.some((path) => matches(file, path)));
    };
    const changed = matching('change', (file, path) => file === path);
    // A folder is there only by what is in it, so to look at one shows the names of its files.
    const named = [...matching('look', isWithin), ...changed];
    const throughSuite = this.throughSuite.size > 0 ? [...this.throughSuite] : undefined;
    return { read: matching('read', isWithin), named: [...new Set(named)], changed, throughSuite };
  }

  private inMemory(): FileSpace {
    const { cwd, folder, materials, allowed } = this;
    const isSeen = (file: string): boolean => {
      const name = posix.relative(folder, file);
      if (Object.hasOwn(materials.starter, name) || materials.fixtures?.[name]?.inStarter) return true;
      return allowed?.read.includes(file) === true && !rolesOf(materials.shape).isSource(name);
    };
    const isHarmless: FileSpace['isHarmless'] = (access, target) => {
      if (typeof target === 'number' || access === 'look') return true;
      const touched = Object.keys(this.ofCourse()).filter((file) => isWithin(file, target));
      return touched.every((file) => (access === 'read' ? isSeen(file) : allowed?.changed.includes(file)));
    };
    return { cwd, paths: posix, top: cwd, isHarmless };
  }

  private ofCourse(): Contents {
    const { id, starter, solution, suites, support, otherFiles = {} } = this.materials;
    const located = (files: Contents): Contents =>
      Object.fromEntries(Object.entries(files).map(([path, content]) => [this.locate(path), content]));
    return (this.course ??= {
      ...located(encoded({ ...placed(`starter/${id}`, starter), ...support, ...suites })),
      ...placed(this.folder, {
        ...encoded({ ...starter, ...solution }),
        ...otherFiles,
        ...fixturesOf(this.materials, false),
      }),
    });
  }

  /** A suite that reads a source file as text must read the student's. */
  private ofStudent(): Contents {
    const { starter, shape } = this.materials;
    return placed(this.folder, encoded(filesWhere({ ...starter, ...this.work }, rolesOf(shape).isProgram)));
  }

  private seenByCode(): Contents {
    const { allowed, materials } = this;
    const course = this.ofCourse();
    if (allowed === undefined) return course;
    const isSolution = (path: string): boolean =>
      rolesOf(materials.shape).isSource(posix.relative(this.folder, path));
    const blank = (path: string): string =>
      Buffer.alloc(Buffer.byteLength(course[path], 'base64')).toString('base64');
    const shown = (paths: readonly string[], content: (path: string) => string): Contents =>
      Object.fromEntries(
        paths.filter((path) => Object.hasOwn(course, path)).map((path) => [path, content(path)]),
      );
    return {
      ...shown(allowed.named, blank),
      ...placed(this.folder, { ...encoded(materials.starter), ...fixturesOf(materials, true) }),
      ...shown(
        allowed.read.filter((path) => !isSolution(path)),
        (path) => course[path],
      ),
      ...this.ofStudent(),
    };
  }
}
