import path from 'node:path';
import { z } from 'zod';
import { writeAtomically } from '../basics/write-file';
import { allChecks } from '../checks/all-checks';
import { settingsSchema } from '../course/settings';

export const schemaFile = 'specs/assignment.schema.json';

/** The first line of an assignment.yaml, by which an editor finds the schema. */
export const schemaComment = '# yaml-language-server: $schema=../assignment.schema.json';

/** A JSON schema for assignment.yaml, made from the very rules that the file is read by. */
export function settingsJsonSchema(): string {
  const schema = z.toJSONSchema(settingsSchema(allChecks), { io: 'input', target: 'draft-7' });
  const about = { title: 'A Playmark assignment', $comment: 'Written by "playmark specs". Do not edit.' };
  return `${JSON.stringify({ ...about, ...schema }, undefined, 2)}\n`;
}

/** Each course has its own copy, since it may be anywhere and needs no node_modules. */
export function writeSettingsSchema(course: string): void {
  writeAtomically(path.join(course, schemaFile), settingsJsonSchema());
}
