import { spawn } from 'node:child_process';
import { launchFor } from './launch';
import type { Layers } from './layers';
import { usageOf } from './usage';

const NONE: Layers = { permissionModel: false, bubblewrap: false, resourceLimits: false, cpuClock: false };

function launches(layers: Layers): Promise<boolean> {
  const [program, ...args] = launchFor(layers, '0', 64).argv;
  return new Promise((resolve) => {
    const child = spawn(program, args, { env: {}, stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'] });
    child.on('error', () => resolve(false)).on('exit', (status) => resolve(status === 0));
  });
}

/**
 * The strongest layers that work here. A program can be installed and still be forbidden to work, as
 * bubblewrap is in most containers, so each is tried. `PLAYMARK_BUBBLEWRAP=off` leaves that one out.
 */
export async function findLayers(): Promise<Layers> {
  const linux = process.platform === 'linux';
  const hoped: Layers = {
    permissionModel: true,
    bubblewrap: linux && process.env.PLAYMARK_BUBBLEWRAP !== 'off',
    resourceLimits: linux,
    cpuClock: usageOf(process.pid) !== undefined,
  };
  if (await launches(hoped)) return hoped;
  let found: Layers = { ...NONE, cpuClock: hoped.cpuClock };
  for (const layer of ['permissionModel', 'bubblewrap', 'resourceLimits'] as const) {
    if (hoped[layer] && (await launches({ ...found, [layer]: true }))) found = { ...found, [layer]: true };
  }
  return found;
}
