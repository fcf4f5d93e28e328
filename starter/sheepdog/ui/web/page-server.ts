import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { PlayError } from '../../../shared';
import { COMMANDS } from '../contracts';
import type { Command, Report } from '../session';
import { PAGE } from './page';
import { SCRIPT } from './page-script';
import { STYLE } from './page-style';
import { PALETTE } from './palette';

const LOOPBACK = '127.0.0.1';

const FILES = new Map([
  ['', { type: 'text/html', body: PAGE }],
  ['page.js', { type: 'text/javascript', body: SCRIPT }],
  ['page.css', { type: 'text/css', body: STYLE }],
]);

const HEADERS = {
  'Content-Security-Policy':
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; " +
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
  'Cache-Control': 'no-store',
};

/**
 * Serves the graphical view, and takes its moves. Three checks keep out everything but that page: the Host
 * header (another site's name pointed at this computer), a secret in the address (other users and programs),
 * and the Origin header of a move (another site in the same browser).
 */
export class PageServer {
  private readonly server = createServer((request, response) => this.answer(request, response));
  private readonly root = `/${randomBytes(10).toString('hex')}/`;
  private readonly watchers = new Set<ServerResponse>();
  private frame: object = { remark: 'Choose a field in the terminal to begin.' };
  private listener?: (command: Command) => void;
  private port = 0;

  private constructor(private readonly owner: string) {}

  static async open(port: number, owner: string): Promise<PageServer> {
    const page = new PageServer(owner);
    try {
      await once(page.server.listen(port, LOOPBACK), 'listening');
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      const reason = code === 'EADDRINUSE' ? `port ${port} is in use. Choose another with --port` : code;
      throw new PlayError(`The graphical view cannot start: ${reason}.`);
    }
    page.port = (page.server.address() as AddressInfo).port;
    return page;
  }

  get address(): string {
    return `http://${LOOPBACK}:${this.port}${this.root}`;
  }

  /** Says who takes the page's commands. While nobody does, they are dropped. */
  listen(listener: ((command: Command) => void) | undefined): void {
    this.listener = listener;
  }

  show({ choice, sight, remark, best, par }: Report): void {
    const { rows, cols, won, lines } = sight;
    const shapes = sight.shapes.map((shape) => ({ ...shape, colour: PALETTE[shape.colour] }));
    const [field, status] = [lines.slice(0, rows), lines.slice(rows)].map((part) => part.join('\n').trim());
    this.publish({
      ...choice,
      picture: { rows, cols, shapes, description: field },
      status,
      won,
      remark,
      best,
      par,
    });
  }

  warn(remark: string): void {
    this.publish({ ...this.frame, remark });
  }

  async close(): Promise<void> {
    const ended = [...this.watchers].map((watcher) => once(watcher.end('event: end\ndata:\n\n'), 'close'));
    this.watchers.clear();
    this.listener = undefined;
    this.server.close();
    // A page that has stopped reading must not keep the game from ending.
    const patience = setTimeout(() => this.server.closeAllConnections(), 200);
    await Promise.allSettled(ended);
    clearTimeout(patience);
    this.server.closeAllConnections();
  }

  private publish(frame: object): void {
    this.frame = frame;
    this.watchers.forEach((watcher) => this.send(watcher));
  }

  private send(watcher: ServerResponse): void {
    // One that is behind is sent the newest frame when it has caught up.
    if (watcher.writableNeedDrain || watcher.writableEnded) return;
    const sent = this.frame;
    if (watcher.write(`data: ${JSON.stringify({ ...sent, owner: this.owner })}\n\n`)) return;
    watcher.once('drain', () => sent !== this.frame && this.send(watcher));
  }

  private answer(request: IncomingMessage, response: ServerResponse): void {
    const reply = (status: number, body = '', type = 'text/plain'): void => {
      response.writeHead(status, { ...HEADERS, 'Content-Type': `${type}; charset=utf-8` }).end(body);
    };
    const { host, origin } = request.headers;
    const name = this.nameIn(request.url ?? '');
    if (name === undefined || ![`${LOOPBACK}:${this.port}`, `localhost:${this.port}`].includes(host ?? '')) {
      return reply(403, 'Open the whole address that the game shows in the terminal.');
    }

    const command = COMMANDS.find((known) => name === `do/${known}`);
    if (request.method === 'POST' && command !== undefined) {
      if (origin !== `http://${host}`) return reply(403, "Moves are taken only from the game's own page.");
      this.listener?.(command);
      return reply(204);
    }
    const file = FILES.get(name);
    if (request.method === 'GET' && file !== undefined) return reply(200, file.body, file.type);
    if (request.method === 'GET' && name === 'frames') return this.watch(response);
    reply(404, 'There is nothing here.');
  }

  /** What follows the secret in a request's path, or undefined if the secret is not there. */
  private nameIn(url: string): string | undefined {
    const [given, secret] = [Buffer.from(url.slice(0, this.root.length)), Buffer.from(this.root)];
    const isKnown = given.length === secret.length && timingSafeEqual(given, secret);
    return isKnown ? url.slice(this.root.length).split('?')[0] : undefined;
  }

  private watch(response: ServerResponse): void {
    response.writeHead(200, { ...HEADERS, 'Content-Type': 'text/event-stream' });
    this.watchers.add(response);
    response.on('close', () => this.watchers.delete(response));
    this.send(response);
  }
}
