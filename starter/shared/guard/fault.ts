import { inspect } from 'node:util';
import { plain, shorten } from '../drawing/text';
import { slipWords, type Slip } from '../slips/slip';
import type { Replay } from './replay';

export type FaultKind =
  'not-written' | 'missing' | 'load' | 'threw' | 'loop' | 'shape' | 'changed' | 'random' | 'knock-on';

export interface Place {
  readonly file: string;
  readonly line: number;
  readonly text: string;
}

export interface FaultDetails {
  readonly kind: FaultKind;
  /** The function, method or file. */
  readonly subject: string;
  readonly problem: string;
  readonly args?: readonly string[];
  readonly at?: Place;
  readonly rule?: string;
  /** The common mistake behind it, if one was found. */
  readonly slip?: Slip;
  /** The position, from 0, of the argument that was changed. */
  readonly changedIndex?: number;
  /** How to make the call again, if that is known. */
  readonly replay?: Replay;
}

const headlines: Readonly<Record<FaultKind, string>> = {
  'not-written': 'is not written yet',
  missing: 'is missing',
  load: 'could not be loaded',
  threw: 'threw an error',
  loop: 'did not finish',
  shape: 'gave a result that the game cannot use',
  'knock-on': 'may have given the game something that it cannot use',
  random: 'used chance of its own',
  changed: 'changed something that it must leave alone',
};

/** Something that the code in `src/` did wrong. */
export class Fault extends Error {
  override readonly name = 'Fault';

  constructor(readonly details: FaultDetails) {
    super(`${details.subject} ${headlines[details.kind]}`);
  }

  /** The labelled parts of the report, in reading order. */
  get parts(): [label: string, text: string][] {
    const { problem, subject, args, rule, slip } = this.details;
    const at = slip?.at ?? this.details.at;
    const parts: [string, string][] = [['Problem', shorten(problem, 300)]];
    if (slip !== undefined) {
      const { title, advice } = slipWords(slip);
      parts.push([slip.isSuspect ? 'Likely' : 'Cause', `${title}. ${advice}`]);
    }
    if (at !== undefined) parts.push(['Line', `${at.file}:${at.line}\n${shorten(at.text.trim(), 130)}`]);
    if (rule !== undefined) parts.push(['Rule', rule]);
    if (args !== undefined) parts.push(['Call', callText(subject, args)]);
    return parts.map(([label, text]) => [label, plain(text).replaceAll('\t', ' ')]);
  }
}

function callText(subject: string, args: readonly string[]): string {
  const hasGrid = args.some((arg) => arg.includes('\n'));
  return `${subject}(${hasGrid ? '\n' : ''}${args.join(', ')})`;
}

/** A fault, for play without a screen. */
export function faultText(fault: Fault): string {
  const parts = fault.parts.map(
    ([label, text]) => `  ${label.padEnd(9)}${text.replaceAll('\n', `\n${' '.repeat(11)}`)}`,
  );
  return [`${plain(fault.message)}.`, ...parts].join('\n');
}

function isGrid(value: unknown): value is unknown[][] {
  if (!Array.isArray(value) || value.length < 2 || value.length > 12) return false;
  return Array.from(value).every(
    (row) => Array.isArray(row) && row.length <= 12 && row.every((cell) => typeof cell !== 'object'),
  );
}

function oneLine(value: unknown): string {
  const limits = { depth: 2, maxArrayLength: 12, maxStringLength: 80, breakLength: Infinity };
  return shorten(inspect(value, { ...limits, compact: true, customInspect: false }), 200);
}

/** A value as a student would write it, with a grid drawn as a grid. */
export function shown(value: unknown): string {
  if (!isGrid(value)) return oneLine(value);
  const rows = value.map((row) => Array.from(row, oneLine));
  const width = Math.max(...rows.flat().map((cell) => cell.length));
  return rows.map((row) => `[${row.map((cell) => cell.padStart(width)).join(' ')}]`).join('\n');
}
