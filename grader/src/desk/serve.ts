import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { hostname } from 'node:os';
import { getRequestListener } from '@hono/node-server';
import { Desk } from '../app/judging/desk';
import { gradedFolder } from '../app/folders';
import { InputError } from '../basics/input-error';
import { routesOf } from './routes';

export interface DeskOptions {
  readonly out?: string;
  readonly port: number;
  readonly host: string;
  /** Withdraws the instructor's link, and makes another. */
  readonly newLink?: boolean;
}

export interface OpenDesk {
  /** The instructor's. It stays the same from one start to the next, so that open pages can send what they hold. */
  readonly link: string;
  /** Whether only this machine can reach it. */
  readonly isLocal: boolean;
  close(): Promise<void>;
}

function listeningFault({ code, message }: NodeJS.ErrnoException, { host, port }: DeskOptions): InputError {
  return new InputError(
    code === 'EADDRINUSE'
      ? `Port ${port} is in use, perhaps by another desk. Choose another with --port, or --port 0 for any free one.`
      : `The desk cannot listen at ${host}, port ${port}: ${message}`,
  );
}

export async function openDesk(options: DeskOptions): Promise<OpenDesk> {
  const desk = new Desk(gradedFolder(options.out));
  const server = createServer(getRequestListener(routesOf(desk).fetch, { overrideGlobalObjects: false }));
  try {
    await once(server.listen(options.port, options.host), 'listening');
  } catch (error) {
    desk.file.close();
    throw listeningFault(error as NodeJS.ErrnoException, options);
  }
  if (options.newLink) desk.file.withdrawLink(undefined);
  const { address, port } = server.address() as AddressInfo;
  const host = ['0.0.0.0', '::'].includes(address) ? hostname() : address.replace(/.*:.*/, '[$&]');
  return {
    link: `http://${host}:${port}/${desk.file.issueLink(undefined).secret}/`,
    isLocal: address === '::1' || address.startsWith('127.'),
    close: async () => {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
      desk.file.close();
    },
  };
}
