import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import { transformSync, type TransformFailure } from 'esbuild';
import { UNPARSED } from '../../../boundary/fault';
import { moduleScript, type Script } from '../../../runtimes/subject-process';
import type { SyntaxFault } from '../../evidence';
import { Recent } from '../../../basics/recent';
import { rescue } from './rescue';

/** One file as CommonJS. A file that does not parse becomes one that throws when it is loaded. */
export interface Compiled {
  readonly path: string;
  readonly source: string;
  readonly code: string;
  readonly script: Script;
  /** What it imports, as written. */
  readonly imports: readonly string[];
  readonly syntax: readonly SyntaxFault[];
  /** The source line that a place in `code` came from. Lines count from 1 and columns from 0. */
  sourceLine(line: number, column: number): number | undefined;
}

type Transformed = { code: string; map: string } | { fault: { line: number; message: string } };

/** Makes imports behave as under ts-jest: one shared object for each module, which a test can spy on. */
function withSharedExports(code: string): string {
  return code
    .replace(
      'var __toESM = (mod, isNodeMode, target) => (',
      'var __toESM = (mod, isNodeMode, target) => mod?.__esModule ? mod : (',
    )
    .replace(
      '{ get: () => from[key], enumerable:',
      '{ get: () => from[key], configurable: true, enumerable:',
    );
}

function transform(path: string, text: string): Transformed {
  try {
    const { code, map } = transformSync(text, {
      loader: path.endsWith('.json') ? 'json' : 'ts',
      format: 'cjs',
      target: 'node20',
      sourcemap: 'external',
      sourcesContent: false,
      legalComments: 'none',
      logLevel: 'silent',
      supported: { 'dynamic-import': false, hashbang: false },
      // Without this, a write to a frozen array would pass silently.
      tsconfigRaw: { compilerOptions: { alwaysStrict: true, useDefineForClassFields: true } },
    });
    return { code: withSharedExports(code).replace(/^#!/, '//'), map };
  } catch (error) {
    const [first] = (error as Partial<TransformFailure>).errors ?? [];
    if (!first?.location) throw error;
    return {
      fault: { line: Math.min(first.location.line, text.trimEnd().split('\n').length), message: first.text },
    };
  }
}

function compileAfresh(path: string, source: string, rescuing: boolean): Compiled {
  let result = transform(path, source);
  let syntax: SyntaxFault[] = [];
  if ('fault' in result) {
    const fault = { file: path, ...result.fault };
    const mended = rescuing ? rescue(path, source) : undefined;
    const again = mended && transform(path, mended.text);
    if (mended && again && 'code' in again) {
      // The parser stops at its first fault, which belongs to the last declaration that starts before it.
      const culprit =
        mended.declarations.findLast(({ line }) => line <= fault.line) ?? mended.declarations[0];
      syntax = mended.declarations.map(({ name, line }) =>
        name === culprit.name
          ? { ...fault, rescued: name }
          : { file: path, line, message: `${name} does not parse`, rescued: name },
      );
      result = again;
    } else {
      syntax = [fault];
      const message = `${UNPARSED} ${path}:${fault.line}: ${fault.message}`;
      result = { code: `throw new SyntaxError(${JSON.stringify(message)});`, map: '' };
    }
  }
  const { code, map } = result;
  let traced: TraceMap | undefined;
  return {
    ...{ path, source, code, syntax },
    script: moduleScript(path, code),
    imports: [...code.matchAll(/\brequire\("([^"\n]*)"\)/g)].map(([, specifier]) => specifier),
    sourceLine(line, column) {
      if (map === '' || !(line >= 1 && column >= 0)) return undefined;
      return originalPositionFor((traced ??= new TraceMap(map)), { line, column }).line ?? undefined;
    },
  };
}

const compiled = new Recent<Compiled>(300);

export function compile(path: string, source: string, rescuing = false): Compiled {
  return compiled.get(`${rescuing} ${path}\0${source}`, () => compileAfresh(path, source, rescuing));
}
