import { constants } from 'node:os';
import { StringDecoder } from 'node:string_decoder';
import type { Fault } from '../guard/fault';
import type { Scene } from '../scene';
import type { Terminal } from '../terminal';
import { Display } from './display';
import { InputDecoder, type Input } from './input-decoder';
import { Session, type Setting } from './session';

const escapeWaitMs = 30;
const reloadMs = 300;
const signals = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/**
 * Runs a scene on the terminal until it quits, and puts the terminal back however that happens.
 * @param blame Gives the fault behind an error that nothing caught, if the student's code threw it.
 */
export function show<State>(
  scene: Scene<State>,
  setting: Setting,
  terminal: Terminal,
  blame: (error: unknown) => Fault | undefined = () => undefined,
): Promise<void> {
  return new Promise((resolve, reject) => {
    const session = new Session(scene, setting);
    const display = new Display(terminal);
    const undo: (() => unknown)[] = [() => display.close()];
    let stopClock: (() => void) | undefined;
    let painting: NodeJS.Immediate | undefined;
    let escapeTimer: NodeJS.Timeout | undefined;

    const close = (): void => {
      stopClock?.();
      clearImmediate(painting);
      clearTimeout(escapeTimer);
      while (undo.length > 0) undo.pop()?.();
    };
    const fail = (error: unknown): void => {
      close();
      reject(error);
    };
    const paint = (): void => {
      display.paint(session.draw());
      painting = undefined;
    };

    /** Does one thing to the session. However many are done in a turn of the event loop, it is drawn once. */
    const act = (action: () => void): void => {
      if (undo.length === 0) return;
      try {
        action();
        if (session.finished) {
          close();
          return resolve();
        }
        if (session.animating) stopClock ??= terminal.startClock((ms) => act(() => session.tick(ms)));
        else stopClock = void stopClock?.();
        if (action !== paint) painting ??= setImmediate(() => act(paint));
      } catch (error) {
        fail(error);
      }
    };
    const listen = <Value>(
      source: NodeJS.EventEmitter,
      name: string,
      listener: (value: Value) => void,
    ): void => {
      source.on(name, listener);
      undo.push(() => source.off(name, listener));
    };

    const bytes = new StringDecoder();
    const decoder = new InputDecoder();
    const deliver = (inputs: Input[]): void => inputs.forEach((input) => act(() => session.handle(input)));
    listen(terminal.input, 'data', (chunk: Buffer) => {
      clearTimeout(escapeTimer);
      deliver(decoder.decode(bytes.write(chunk)));
      if (decoder.waiting) escapeTimer = setTimeout(() => deliver(decoder.flush()), escapeWaitMs);
    });
    terminal.input.resume();
    undo.push(() => terminal.input.pause());
    listen(terminal.input, 'end', () => act(() => (session.finished = true)));

    const stray = (error: unknown): void => {
      const fault = blame(error);
      if (fault === undefined) fail(error);
      else act(() => session.report(fault));
    };
    listen(process, 'uncaughtException', stray);
    listen(process, 'unhandledRejection', stray);
    listen(process, 'exit', close);
    // The exit handler restores the terminal.
    for (const signal of signals)
      listen(process, signal, () => process.exit(128 + constants.signals[signal]));

    if (setting.reload !== undefined) {
      const watcher = setInterval(() => {
        const news = setting.reload?.();
        if (news !== undefined) act(() => session.reloaded(news));
      }, reloadMs);
      undo.push(() => clearInterval(watcher));
    }

    const resize = (): void =>
      act(() => session.resize(terminal.output.columns || 80, terminal.output.rows || 24));
    listen(terminal.output, 'resize', resize);
    terminal.watch?.(session as Session<unknown>);
    act(() => {
      const disconnect = scene.connect?.((change) => act(() => session.change(change)));
      if (disconnect !== undefined) undo.push(disconnect);
    });
    resize();
  });
}
