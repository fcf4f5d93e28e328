import { posix } from 'node:path';
import { importsIn, pathsMeantBy } from '../../course/code-text';
import { isCode, rolesOf, type FileRoles } from '../../course/file-roles';
import { aliasTargets, PROJECT_TOP } from '../../course/import-paths';
import type { OwnLayout } from './expected';
import { baseName, withoutDuplicateSuffix } from './file-names';
import type { Ledger } from './ledger';
import { pathOf, type Found } from './unpack';

/** Puts one student's files in the places that an adopted project has for them. */
export class Placing {
  /** By the project's path, in lower case. */
  readonly placed = new Map<string, { path: string; found: Found }>();
  /** Imported, and too large to take. */
  readonly lost = new Set<string>();
  /** For each placed file, the files that it imports, by the project's paths. */
  readonly links = new Map<string, Map<string, string>>();
  private readonly taken = new Set<Found>();
  private readonly byOrigin: ReadonlyMap<string, Found>;
  private readonly roles: FileRoles;

  constructor(
    private readonly ledger: Ledger,
    code: readonly Found[],
    private readonly root: readonly string[],
    private readonly layout: OwnLayout,
  ) {
    this.roles = rolesOf(layout.shape);
    const origins = code.map((found) => [pathOf(found).toLowerCase(), found] as const);
    this.byOrigin = new Map([
      ...origins.map(([origin, found]) => [withoutDuplicateSuffix(origin), found] as const),
      ...origins,
    ]);
  }

  has(found: Found): boolean {
    return this.taken.has(found);
  }

  at(path: string): Found | undefined {
    return this.placed.get(path.toLowerCase())?.found;
  }

  place(path: string, found: Found): void {
    if (this.has(found) || this.at(path)) return;
    this.taken.add(found);
    this.placed.set(path.toLowerCase(), { path, found });
  }

  /** Places all that the placed files import, wherever it is. */
  async followImports(): Promise<void> {
    // A Map's loop also visits what is added on the way.
    for (const { path, found } of this.placed.values()) {
      if (this.links.has(path)) continue;
      const links = new Map<string, string>();
      this.links.set(path, links);
      const text = isCode(path) ? ((await this.ledger.peek(found)) ?? '') : '';
      for (const specifier of importsIn(text)) {
        for (const target of aliasTargets(this.layout.shape.aliases, specifier)) {
          const meant = await this.follow(path, found, target);
          if (meant !== undefined) links.set(target, meant);
        }
      }
    }
  }

  private async follow(importer: string, found: Found, target: string): Promise<string | undefined> {
    const isFromTop = target.startsWith(PROJECT_TOP);
    if (!isFromTop && !target.startsWith('.')) return undefined;
    const specifier = isFromTop ? `./${target.slice(PROJECT_TOP.length)}` : target;
    const homes = pathsMeantBy(isFromTop ? '_' : importer, specifier);
    const known = homes.map((home) => this.placed.get(home.toLowerCase())).find(Boolean);
    if (known !== undefined) return known.path;
    const origins = pathsMeantBy(isFromTop ? [...this.root, '_'].join('/') : pathOf(found), specifier);
    // A file that lost its folder is beside the one that imports it.
    const beside = homes.map((home) =>
      /(^|\/)index\.\w+$/.test(home) ? '' : posix.join(posix.dirname(pathOf(found)), baseName(home)),
    );
    for (const [index, origin] of [...origins, ...beside].entries()) {
      const [helper, home] = [this.byOrigin.get(origin.toLowerCase()), homes[index % homes.length]];
      if (helper === undefined) continue;
      if (this.has(helper) || home.startsWith('../') || !this.roles.isWork(home)) return undefined;
      if ((await this.ledger.peek(helper)) === undefined) return void this.lost.add(pathOf(helper));
      this.place(home, helper);
      return home;
    }
    return undefined;
  }
}
