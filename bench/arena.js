// A class of 60 in C and Python, with the mistakes that classes make, ranked with the defaults.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { row, whole } from './report.js';

const inRepo = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const [python, c] = ['py', 'c'].map((ending) => readFileSync(inRepo(`examples/starters/starter.${ending}`), 'utf8'));
const answering = (code) => python.replace(/print\(\*choose.*/, code);

export const MISTAKES = {
  'hangs.py': answering('while True: pass'),
  'hangs later.c': c.replace('fflush(stdout);', 'while (turns_left == 9); fflush(stdout);'),
  'crashes.c': c.replace('fflush(stdout);', 'if (turns_left == 9) abort(); fflush(stdout);'),
  'throws.py': answering('1 / 0'),
  'floods.py': 'while True: print("0 0")',
  'floods stderr.py': answering('print("x" * 5000, file=sys.stderr); print(0, 0, flush=True)'),
  'no build.c': 'int main( {',
  'nonsense.py': answering('print("north", flush=True)'),
  'no flush.c': c.replace('fflush(stdout);', ''),
  'still.py': answering('print(0, 0, flush=True)'),
};

/** Each follows the classic rule, but stands still on some share of its moves. */
export function writeClass(folder) {
  for (const [name, code] of Object.entries(MISTAKES)) writeFileSync(join(folder, name), code);
  for (let number = 0; number < 25; number++) {
    const idle = `(x + 3 * y + turns_left) % 25 < ${number % 13}`;
    writeFileSync(
      join(folder, `python ${number}.py`),
      python.replace('    human = ', `    if ${idle}: return 0, 0\n$&`),
    );
    writeFileSync(join(folder, `c ${number}.c`), c.replace('choose(&dx, &dy);', `$& if (${idle}) dx = dy = 0;`));
  }
}

export function arena() {
  const folder = mkdtempSync(join(tmpdir(), 'zombies-class-'));
  try {
    writeClass(folder);
    const started = performance.now();
    const { entries } = JSON.parse(
      execFileSync(process.execPath, [inRepo('dist/cli/main.js'), 'tournament', folder, '--json']),
    );
    const seconds = (performance.now() - started) / 1000;
    const scores = ['smart', 'classic', 'still.py'].map(
      (name) => `${name} ${entries.find((one) => one.name === name).score.toFixed(2)}`,
    );
    row(
      `A class of ${entries.length - 2} is ranked (${scores.join(', ')})`,
      `${whole(seconds)} s`,
      '',
      '',
      '300 s',
      seconds < 300,
    );
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
