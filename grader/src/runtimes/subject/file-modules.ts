import { Disk } from '../files/disk';
import type * as FilesScript from '../files/main';
import type { Environment } from './environment';

export const FILE_MODULES = ['fs', 'fs/promises', 'stream', 'stream/promises'];

const STANDARD_INPUT: readonly unknown[] = [0, '/dev/stdin'];

/** `fs`, over files in memory, and `stream`. Their script runs when one of them is first imported. */
export class FileModules {
  readonly disk: Disk;
  private script?: typeof FilesScript;
  private fs?: Disk['fs'];

  constructor(
    private readonly environment: Environment,
    private readonly runScript: () => object,
  ) {
    const { cwd, files = {}, reportsUse } = environment.project;
    this.disk = new Disk({ reportsUse, open: (onUse) => this.parts().openVolume({ cwd, files, onUse }) });
  }

  module(name: string): unknown {
    const whole = name.startsWith('fs') ? (this.fs ??= this.fileSystem()) : this.parts().stream;
    return name.endsWith('/promises') ? whole.promises : whole;
  }

  private parts(): typeof FilesScript {
    return (this.script ??= this.runScript() as typeof FilesScript);
  }

  private fileSystem(): Disk['fs'] {
    const { fs } = this.disk;
    for (const name of ['readFileSync', 'readSync'] as const) {
      const read = fs[name] as (...args: unknown[]) => unknown;
      Reflect.set(fs, name, (...args: unknown[]) =>
        STANDARD_INPUT.includes(args[0]) ? this.environment.readInput() : read(...args),
      );
    }
    return fs;
  }
}
