import { isArchiveName, withoutArchiveExtension } from '../archives/open-archive';
import type { Item } from '../archives/tree';
import { contentsOf, groupParsed, type Reading } from './hand-in';

/** Each folder, git clone or archive is one student, and its name is their id. */
export function readFolder(items: readonly Item[]): Reading {
  const { groups, strays } = groupParsed(items, idOf, (id) => id);
  const handIns = groups.map((entries) => ({
    id: entries[0].parts,
    name: '',
    attempts: [
      {
        items:
          entries.length === 1 ? contentsOf(entries[0].item, undefined) : entries.map(({ item }) => item),
      },
    ],
  }));
  return { handIns, strays };
}

function idOf({ kind, name }: Item): string | undefined {
  if (kind === 'folder') return name;
  return kind === 'link' || isArchiveName(name) ? withoutArchiveExtension(name) : undefined;
}

/** For a site that names its downloads in its own way. The pattern's groups are `id` and, optionally, `name` and `file`. */
export function readByPattern(items: readonly Item[], pattern: RegExp): Reading {
  const parse = (item: Item): Record<string, string> | undefined => {
    const groups = pattern.exec(item.name)?.groups;
    return groups?.id ? groups : undefined;
  };
  const { groups, strays } = groupParsed(items, parse, ({ id }) => id);
  const handIns = groups.map((entries) => ({
    id: entries[0].parts.id,
    name: entries[0].parts.name ?? '',
    attempts: [{ items: entries.map(({ item, parts }) => ({ ...item, name: parts.file || item.name })) }],
  }));
  return { handIns, strays };
}
