import path from 'node:path';
import { z } from 'zod';
import type { Mutant } from './assignment';
import { entriesOf, isFile, isFolder, readTree } from '../basics/folders';
import type { ProjectMaterials } from './adopted-project';
import { isImportable } from './file-roles';
import { InputError } from '../basics/input-error';
import { hasWorkExtension, SHAPE, underSource } from './project-shape';
import { didYouMean } from '../basics/suggest';
import { readText } from '../basics/text';
import { applyVariantsTo, isSwitchedOn, unknownVariant, type VariantChoice } from './variants';
import { parseYaml } from '../basics/yaml-file';

const patchSchema = z.strictObject({
  hint: z.string().trim().optional(),
  variant: z.string().optional(),
  edits: z
    .array(z.strictObject({ file: z.string(), find: z.string().min(1), replace: z.string() }))
    .default([]),
});

function readOverlay(
  root: string,
  folder: string,
  { shape, solution }: ProjectMaterials,
  choice: VariantChoice,
): Mutant | undefined {
  const patchFile = `${folder}/patch.yaml`;
  const patchText = isFile(path.join(root, patchFile)) ? readText(path.join(root, patchFile)) : '';
  const { value: patch, fault } = parseYaml(patchText, patchFile, patchSchema);
  if (patch.variant !== undefined) {
    const name = patch.variant.replace(/^!/, '');
    if (!choice.known.includes(name)) throw fault(['variant'], unknownVariant(name, choice.known));
    if (!isSwitchedOn(patch.variant, choice.on)) return undefined;
  }

  const isCode = shape.adopted ? isImportable : hasWorkExtension;
  const inProject = (file: string): string => (shape.adopted ? file : underSource(file));
  const whole = readTree(path.join(root, folder), (file) => file.endsWith('/') || isCode(file));
  const applied = Object.entries(applyVariantsTo(whole, `${folder}/`, choice));
  const files: Record<string, string> = Object.fromEntries(
    applied.map(([file, text]) => [inProject(file), text]),
  );
  patch.edits.forEach((edit, index) => {
    const file = inProject(edit.file);
    const text = files[file] ?? solution[file];
    if (text === undefined) {
      throw fault(
        ['edits', index, 'file'],
        `the solution has no ${file}.${didYouMean(file, Object.keys(solution))}`,
      );
    }
    const pieces = text.split(edit.find);
    if (pieces.length !== 2) {
      const trouble =
        pieces.length === 1
          ? `is not in ${file}. Copy it exactly`
          : `is in ${file} ${pieces.length - 1} times. Quote more of it`;
      throw fault(['edits', index, 'find'], `the text to find ${trouble}, so that it occurs once.`);
    }
    files[file] = pieces.join(edit.replace);
  });
  if (Object.keys(files).length === 0) {
    throw InputError.at(
      folder,
      undefined,
      `this changes nothing. Add a ${shape.adopted ? 'source' : SHAPE.codeExtension} file, or a patch.yaml with edits.`,
    );
  }
  return { name: path.posix.basename(folder), ...(patch.hint && { hint: patch.hint }), files };
}

/**
 * An assignment's mutants and alternatives, each as the files that it lays over the solution's. One change to the
 * solution can spoil many patches, so every faulty one is named at once.
 */
export function readOverlays(
  root: string,
  suites: string,
  project: ProjectMaterials,
  choice: VariantChoice,
): { mutants: Mutant[]; alternatives: Mutant[] } {
  const faults: string[] = [];
  const readAll = (folder: string): Mutant[] =>
    entriesOf(path.join(root, folder))
      .filter((name) => isFolder(path.join(root, folder, name)))
      .flatMap((name) => {
        try {
          return readOverlay(root, `${folder}/${name}`, project, choice) ?? [];
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          faults.push(error.message);
          return [];
        }
      });
  const overlays = { mutants: readAll(`${suites}/mutants`), alternatives: readAll(`${suites}/alternatives`) };
  if (faults.length > 0) throw new InputError(faults.join('\n'));
  return overlays;
}
