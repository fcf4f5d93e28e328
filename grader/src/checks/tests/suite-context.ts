import fs from 'node:fs';
import { isBuiltin } from 'node:module';
import path from 'node:path';
import type { Link } from '../../boundary/link';
import type { Clock } from '../../runtimes/clock/clock';
import { Mocking } from '../../runtimes/mocks/mocking';
import { modulePassedOn } from '../../runtimes/mocks/passing-on';
import type { JestGlobals, StyleHost } from '../../runtimes/styles/style-host';
import { styleOf } from '../../runtimes/styles/styles';
import type { Script } from '../../runtimes/subject-process';
import { LENT_MODULES } from '../../runtimes/subject/bridge';
import { usesOldJest } from '../shared/project-files';
import { behindGate, type CodeCalls, type Gate } from './code-calls';
import { observed, type OnAssertion } from './other-assertions';
import { CLOCK_MODULES } from './suite-clock';
import type { SuiteFiles } from './suite-files';
import { SuiteLoader } from './suite-loader';
import type { SuiteModules } from './suite-modules';
import { fileModules, lendGlobals, suiteProcess } from './suite-node';

/** These are one object in every context of a sandbox, so a replaced member would outlast its suite. */
const UNWATCHED = ['assert', 'assert/strict', 'events'];

export interface ContextParts {
  readonly file: string;
  readonly link: Link;
  readonly clock: Clock;
  readonly calls: CodeCalls;
  readonly modules: SuiteModules;
  readonly files: SuiteFiles;
  readonly styled: Omit<StyleHost, 'globals' | 'load'> & { readonly onAssertion: OnAssertion };
  /** The code under test. */
  readonly scripts: readonly Script[];
  /** Reports something that a suite cannot do across the boundary, to its author. */
  refuse(advice: string): never;
}

/** What surrounds one loading of a suite: its globals, `process`, files, imports and mocks. */
export class SuiteContext {
  readonly mocking: Mocking;
  private readonly loader: SuiteLoader;
  private readonly process: NodeJS.Process;
  private readonly fileGate: Gate;
  private readonly giveBackGlobals: () => void;
  private readonly imitations: Record<string, () => unknown>;
  private packaged: (specifier: string) => unknown = () => undefined;
  private readonly libraries = new Map(CLOCK_MODULES);

  constructor(private readonly parts: ContextParts) {
    const { file, link, clock, calls, modules, files, refuse } = parts;
    const { materials } = modules;
    const disk = files.areInMemory ? files.forSuite((volume) => link.withheld.add(volume)) : undefined;
    const top = `/solution/${materials.id}/`;
    clock.carry = (run) => calls.carry(run, link.kindOf(run));
    this.fileGate = files.gate(calls);
    this.giveBackGlobals = lendGlobals();
    this.process = suiteProcess(link, calls, disk ? files.cwd : process.cwd());
    this.imitations = {
      ...(disk && fileModules(disk, files.cwd)),
      process: () => this.process,
      console: () => console,
    };
    this.loader = new SuiteLoader(modules, file, link);
    this.mocking = new Mocking({
      clock,
      process: this.process,
      host: this.loader,
      oldJest: usesOldJest(materials),
      configured: materials.shape?.mocking,
      refuse: (name) => refuse(`jest.${name} is not available while grading.`),
      remote: {
        link,
        disk,
        isSecret: false,
        seesGlobal: (name) => modules.solutionUsesGlobal(name),
        moduleName: (name) =>
          name.startsWith(top) ? name.slice(top.length - 1) : name.startsWith('/') ? undefined : name,
      },
    });
    if (modules.mayAssignToLanguage) this.mocking.replacements?.watchLanguage();
  }

  run(ofCircus: Record<string, unknown>, onLoop?: () => void): Promise<void> | undefined {
    const { files, modules, styled } = this.parts;
    const globals = { ...ofCircus, ...this.mocking.globals };
    const library = (specifier: string): unknown =>
      specifier === '@jest/globals'
        ? { __esModule: true, ...globals }
        : (style.moduleFor(specifier) ?? this.library(specifier));
    this.packaged = modules.packages.open((specifier) => this.library(specifier));
    const style: ReturnType<typeof styleOf> = styleOf(modules.materials.shape?.runner ?? 'jest', {
      ...styled,
      globals: globals as unknown as JestGlobals,
      load: library,
    });
    this.mocking.beginFile();
    return this.loader.run({
      globals: { structuredClone: ofCircus.structuredClone, ...style.globals, process: this.process },
      mocks: this.mocking.modules,
      library,
      locate: (file) => (files.areInMemory ? files.locate(file) : path.join(modules.materials.root, file)),
      onLoop,
    });
  }

  close(): void {
    try {
      this.mocking.endFile();
    } finally {
      this.giveBackGlobals();
    }
  }

  private library(specifier: string): unknown {
    const name = specifier.replace(/^node:/, '');
    if (name === 'fs/promises' && this.parts.files.areInMemory) return Object(this.library('fs')).promises;
    if (!this.libraries.has(name)) this.libraries.set(name, this.openLibrary(name, specifier));
    // Such as chai/register-should, which loads Chai for itself.
    if (name.startsWith('chai/')) this.library('chai');
    return this.libraries.get(name);
  }

  private guarded(name: string, exports: unknown): unknown {
    const { link, calls } = this.parts;
    if (name !== 'fs' && name !== 'fs/promises') return calls.guard(name, exports);
    // An open stream leads to these.
    for (const real of [fs, fs.ReadStream, fs.WriteStream]) link.withheld.add(real);
    return behindGate(name === 'fs' ? (exports as object) : { ...(exports as object) }, this.fileGate);
  }

  private openLibrary(name: string, specifier: string): unknown {
    const { link, modules, files, scripts, styled } = this.parts;
    const opened = Object.hasOwn(this.imitations, name)
      ? this.imitations[name]()
      : observed(name, this.packaged(specifier) ?? modules.library(specifier), styled.onAssertion);
    const real = this.guarded(name, opened);
    if (name === 'process' || name === 'console' || UNWATCHED.includes(name)) return real;
    if (name === 'fs' && !files.areInMemory) return real;
    const quoted = new RegExp(`["'\`:]${name.replace(/\W/g, '\\$&')}["'\`]`);
    if (name !== 'fs' && !scripts.some(({ text }) => quoted.test(text))) return real;
    const hasPowers = isBuiltin(name) && !LENT_MODULES.includes(name);
    const shown = hasPowers ? modulePassedOn(link, name, real) : real;
    this.mocking.replacements?.watchModule(name, shown);
    return shown;
  }
}
