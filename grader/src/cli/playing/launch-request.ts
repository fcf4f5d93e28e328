import path from 'node:path';
import type { Launch } from '../../../../starter/shared/launch';
import type { Assignment } from '../../course/assignment';
import { filesWhere, type Files } from '../../basics/files';
import { isProgramPath } from '../../course/project-shape';

/** How to start an assignment's game with this work laid over the starter's `src/`. */
export function launchRequest(
  assignment: Assignment,
  work: Files,
  details: Pick<Launch, 'owner' | 'args' | 'cwd' | 'notReady' | 'limitMs' | 'trusted' | 'work'>,
): Launch {
  const { id, variants, materials } = assignment;
  return {
    id,
    variants,
    files: { ...materials.starter, ...filesWhere(work, isProgramPath) },
    folder: path.join(materials.root, 'starter', id),
    dataFolder: path.join(materials.root, 'data'),
    ...details,
  };
}
