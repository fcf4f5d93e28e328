/** The protections that a trial launch found to work on this machine. */
export interface Layers {
  /** Node's permission model, an empty environment, and no code generation from strings. */
  readonly permissionModel: boolean;
  /** Private namespaces: no network, no other processes and none of the user's files. */
  readonly bubblewrap: boolean;
  /** The kernel's limits on memory and file size. */
  readonly resourceLimits: boolean;
  /** Whether the time limit counts CPU time. If not, there is only the wall clock. */
  readonly cpuClock: boolean;
}

/** One line on what is in force and, without bubblewrap, one on what is not contained. */
export function describeLayers(layers: Layers): string[] {
  const inForce = [
    layers.bubblewrap && 'bubblewrap',
    layers.permissionModel && "Node's permission model",
    layers.resourceLimits && 'resource limits',
    layers.cpuClock ? 'a watchdog on CPU time and memory' : 'a watchdog on the wall clock',
  ];
  const lines = [`Sandbox: ${inForce.filter(Boolean).join(', ')}.`];
  if (!layers.bubblewrap) {
    lines.push(
      'Without bubblewrap, code that breaks out of Node is not contained: it could reach the network and your other processes.',
    );
  }
  return lines;
}
