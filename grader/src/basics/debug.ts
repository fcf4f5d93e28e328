import { channel } from 'node:diagnostics_channel';

/** `--debug` prints what is published here. A caller of the library can subscribe to it by name. */
export const debugChannel = channel('playmark');

export function debug(line: string): void {
  debugChannel.publish(line);
}
