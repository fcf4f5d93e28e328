/**
 * Measures the Othello opponent as the game runs it: on the reference solution, under the guard.
 *
 *   npm run bench:othello -- [POSITIONS.obf] [--positions N] [--games N] [--strength NAME] [--rules NAME]
 *
 * A line of an .obf file is 64 squares (X, O or -), the side to move, and the moves with their exact scores,
 * best first. Times are processor time, so other work on the machine changes them little.
 */
import { readFileSync } from 'node:fs';
import { Command, Option } from 'commander';
import { wholeNumber } from '../grader/src/cli/options';
import { typedPath } from '../grader/src/cli/paths';
import { kitFolder } from '../grader/src/course/course-folder';
import { loadAssignment } from '../grader/src/checks/load-assignment';
import { BLACK, nameOf, WHITE } from '../starter/othello/ui/logic';
import type { Cell, Player, Rules, Square } from '../starter/othello/ui/logic';
import type { Pausing, Position } from '../starter/othello/ui/opponent/search';
import type { Strength } from '../starter/othello/ui/opponent/think';
import { stepAfter } from '../starter/othello/ui/turn';
import type { Step } from '../starter/othello/ui/turn';
import { Guard } from '../starter/shared/guard/guard';
import { Logic } from '../starter/shared/guard/logic';
import { Meter } from '../starter/shared/guard/meter';
import { Modules, resolveImport } from '../starter/shared/guard/modules';
import { Program } from '../starter/shared/guard/program';
import { compileInterface } from '../starter/shared/load-game';
import { seededRandom } from '../starter/shared/random';

interface Options {
  readonly positions: number;
  readonly games: number;
  readonly strength: Strength;
  readonly rules: Rules;
}

const MOVE_LIMIT_MS = 2000;
const LEAST_SHARE_OF_WINS = 0.95;

// The opponent is loaded as the game loads it, so that its times are the game's.
const { starter, solution } = loadAssignment(kitFolder, 'othello').materials;
const ui: Modules = new Modules(starter, (file) => ({
  code: compileInterface(starter[file], file),
  url: file,
  scope: { require: (request: string) => ui.load(resolveImport(starter, file, request) ?? request) },
}));
const { refereeFor } = ui.load('ui/contracts.ts') as typeof import('../starter/othello/ui/contracts');
const { cpuMs, think } = ui.load(
  'ui/opponent/think.ts',
) as typeof import('../starter/othello/ui/opponent/think');
const { DISC, emptySquares, search } = ui.load(
  'ui/opponent/search.ts',
) as typeof import('../starter/othello/ui/opponent/search');

const meter = new Meter(MOVE_LIMIT_MS);
const program = new Program(solution, meter, console.log);
const { logic, quick, searching } = refereeFor(new Logic(program, new Guard(program, meter, true)));

function timed<Result>(work: Pausing<Result>): { result: Result; ms: number } {
  const start = cpuMs();
  for (;;) {
    const progress = searching(() => work.next());
    if (progress.done) return { result: progress.value, ms: cpuMs() - start };
  }
}

function chosen(
  position: Position,
  strength: Strength,
  random: () => number,
): { result: Square; ms: number } {
  const legal = logic.legalMoves(position.board, position.player, position.rules);
  return timed(think(quick, position, legal, strength, random));
}

/** Whether the search finds the exact score, and the strongest opponent a best move in time. */
function solves(line: string, number: number): boolean {
  const cellOf = (mark: string): Cell => '-XO'.indexOf(mark) as Cell;
  const board = (line.slice(0, 64).match(/.{8}/g) ?? []).map((row) => [...row].map(cellOf));
  const position: Position = { board, player: cellOf(line[65]) as Player, rules: 'standard' };
  const listed = [...line.matchAll(/([A-H][1-8]):([+-]\d+)/g)];
  const scores = new Map(listed.map(([, name, score]) => [name.toLowerCase(), Number(score)]));
  const best = Math.max(...scores.values());

  const exact = timed(search(quick, position, logic.legalMoves(board, position.player), emptySquares(board)));
  const played = chosen(position, 'hard', seededRandom(number));
  const [score, move] = [exact.result.score / DISC, nameOf(played.result)];
  console.log(
    `Position ${number}: listed ${best}, found ${score} in ${exact.ms.toFixed(0)} ms. ` +
      `Hard plays ${move}, worth ${scores.get(move)}, in ${played.ms.toFixed(0)} ms.`,
  );
  return score === best && scores.get(move) === best && played.ms <= MOVE_LIMIT_MS;
}

function beatsRandomPlayer({ games, strength, rules }: Options): boolean {
  const times: number[] = [];
  let wins = 0;
  for (let game = 0; game < games; game++) {
    const random = seededRandom(game);
    const computer = game % 2 === 0 ? BLACK : WHITE;
    let step: Step = { board: logic.createBoard(rules), player: BLACK, rules };
    while (step.player !== null) {
      const { board, player } = step;
      const legal = logic.legalMoves(board, player, rules);
      const reply = player === computer ? chosen({ board, player, rules }, strength, random) : undefined;
      if (reply !== undefined) times.push(reply.ms);
      step = stepAfter(logic, step, player, reply?.result ?? legal[Math.floor(random() * legal.length)]);
    }
    if (logic.outcome(step.board, rules) === (computer === BLACK ? 'black' : 'white')) wins++;
    if ((game + 1) % 10 === 0) console.log(`After ${game + 1} games: ${wins} won.`);
  }
  times.sort((a, b) => a - b);
  const [median, slowest] = [times[times.length >> 1], times[times.length - 1]];
  console.log(
    `${strength} won ${wins} of ${games} ${rules} games against a random player. ` +
      `Of ${times.length} moves, the median took ${median.toFixed(0)} ms and the slowest ${slowest.toFixed(0)} ms.`,
  );
  return strength !== 'hard' || (wins >= LEAST_SHARE_OF_WINS * games && slowest <= MOVE_LIMIT_MS);
}

function readPositions(command: Command, file: string, count: number): string[] {
  let text: string;
  try {
    text = readFileSync(typedPath(file), 'utf8');
  } catch {
    return command.error(`${file} cannot be read.`, { exitCode: 2 });
  }
  const lines = text.split('\n').map((line) => line.trim());
  const wrong = lines.findIndex((line) => line !== '' && !/^[XO-]{64} [XO];/.test(line));
  if (wrong >= 0) command.error(`${file}:${wrong + 1}: this is not an .obf position.`, { exitCode: 2 });
  return lines.filter(Boolean).slice(0, count);
}

new Command('bench:othello')
  .argument('[file]', 'endgame positions, as an .obf file')
  .option('--positions <n>', 'how many of them to solve', wholeNumber, 7)
  .option('--games <n>', 'how many games to play against a random player', wholeNumber, 100)
  .addOption(new Option('--strength <name>').choices(['easy', 'medium', 'hard']).default('hard'))
  .addOption(new Option('--rules <name>').choices(['standard', 'house']).default('standard'))
  .action((file: string | undefined, options: Options, command: Command) => {
    const lines = file === undefined ? [] : readPositions(command, file, options.positions);
    const met = [...lines.map((line, index) => solves(line, index + 1)), beatsRandomPlayer(options)];
    if (met.includes(false)) process.exitCode = 1;
  })
  .parse();
