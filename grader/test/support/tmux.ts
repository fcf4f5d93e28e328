import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { checkout, playmarkBin } from './playmark';

interface TmuxOptions {
  cwd?: string;
  columns?: number;
  rows?: number;
  env?: Record<string, string>;
}

/** Runs the real command in a tmux server of its own. Use it inside `describeWith('tmux', …)`, and close it. */
export async function openTmux(args: string[], options: TmuxOptions = {}) {
  const { cwd = checkout, columns = 80, rows = 24 } = options;
  const folder = mkdtempSync(path.join(tmpdir(), 'playmark-tmux-'));
  const env = { ...process.env, LC_ALL: 'C.UTF-8', INIT_CWD: cwd, PLAYMARK_DATA: folder, ...options.env };
  const tmux = (...words: string[]) =>
    execFileSync('tmux', ['-u', '-S', path.join(folder, 'socket'), '-f', '/dev/null', ...words], {
      encoding: 'utf8',
      env,
    });
  // The shell outlives the command, so that the pane can be inspected afterwards.
  const shell = ['sh', '-c', '"$@"; echo "[exit $?]"; read line', 'sh'];
  const size = ['-x', String(columns), '-y', String(rows)];
  tmux('new-session', '-d', ...size, '-c', cwd, ...shell, process.execPath, playmarkBin, ...args);

  const screen = () => tmux('capture-pane', '-p');
  return {
    screen,
    /** Keys by tmux's names: `Enter`, `Up`, `C-c`, `a`. */
    keys: (...keys: string[]) => void tmux('send-keys', ...keys),
    type: (text: string) => void tmux('send-keys', '-l', text),
    resize: (x: number, y: number) => void tmux('resize-window', '-x', String(x), '-y', String(y)),
    /** One of tmux's formats, such as `#{alternate_on}`. */
    ask: (format: string) => tmux('display-message', '-p', format).trim(),
    /** When the command ends, `[exit 0]` or the like appears. */
    async waitFor(wanted: string | RegExp) {
      for (const end = Date.now() + 90_000; Date.now() < end;) {
        const text = screen();
        if (typeof wanted === 'string' ? text.includes(wanted) : wanted.test(text)) return text;
        if (/\[exit \d+\]/.test(text)) break;
        await new Promise((resolve) => setTimeout(resolve, 150));
      }
      throw new Error(`${wanted} never appeared:\n${screen()}`);
    },
    close() {
      tmux('kill-server');
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
