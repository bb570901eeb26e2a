import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { zombies } from '../support/cli.js';
import { scratchFolder } from '../support/discord.js';

/** Three steps east win. After a step west, staying loses. */
const CORRIDOR = 'z..H..E';
const WIN = 'd d d';
const LOSE = 'a s';

function play(input, flags = [], { map = CORRIDOR, maxturns = 9, ...options } = {}) {
  const cwd = options.cwd ?? scratchFolder();
  writeFileSync(join(cwd, 'p.ini'), `maxturns=${maxturns}\nseed=1\norder=fixed\nedges=closed\n[map]\n${map}\n`);
  return zombies(['play', 'p.ini', ...flags], { ...options, cwd, input });
}

const eventsOf = ({ stdout }) => stdout.trim().split('\n').map(JSON.parse);

describe('a piped puzzle', () => {
  test.each([
    [WIN, '★★★ Solved in 3 moves.'],
    [`hint ${WIN}`, '★★☆'],
    [`${LOSE} undo undo ${WIN}`, '★★★'],
    ['d a undo d d', '★★☆'],
    [`d undo retry ${WIN}`, '★★★'],
    [`hint retry ${WIN}`, '★★★'],
    [`undo ${WIN}`, '★★★'],
  ])('“%s” earns %s', async (input, stars) => {
    const { stdout, stderr, code } = await play(input);
    expect([code, stderr]).toEqual([0, '']);
    expect(stdout).toContain('Moves 0 · par 3 · 9 turns left');
    expect(stdout.trim().split('\n').at(-1)).toContain(stars);
  });

  test('hints are exact, and a loss ends with its review', async () => {
    const { stdout } = await play('hint hint a hint s d d');
    expect(stdout).toContain('Hint: east (key D). The shortest win from here takes 3 moves.');
    expect(stdout).toMatch(/Bitten after.*Move 2 lost it: stay\. A winning move was east/s);
  });

  test('the first hint gives the idea, and the second the move', async () => {
    const { stdout } = await play('hint hint', [], { map: '.#.##\n.#.Oz\nH...E' });
    expect(stdout).toMatch(/marked pit.*column 4, row 2.*Hint: north/s);
  });

  test('says when it can’t be won, in the reader’s language', async () => {
    const { stdout } = await play('hint d d', [], { maxturns: 2, env: { ZOMBIES_LANG: 'pt' } });
    expect(stdout).toMatch(/impossível vencer.*Nenhuma sequência vence.*Os turnos acabaram após 2 jogadas/s);
  });

  test('ends when its player is out, though a trace goes on', async () => {
    const map = { map: 'HE#z#h' };
    expect((await play('d', [], map)).stdout).toMatch(/Moves 1 · par 1\nSolved\n.*\n\n★★★ .*\n$/);
    expect(eventsOf(await play('d', ['--trace'], map)).at(-1)).toEqual({ type: 'end', turn: 9, winner: 'humans' });
  });

  test('a zombie’s undo leaves the humans’ first moves played', async () => {
    const { stdout } = await play('s undo d d d', [], { map: 'Z.h.' });
    expect(stdout).toMatch(/Back before move 1\.\nMoves 0 · par 3.*\n.*\nZ00 +\. +\. +h01.*Solved in 3 moves/s);
  });

  test('the AI’s moves earn no stars', async () => {
    const { stdout, stderr } = await play('');
    expect(stderr).toContain('the AI finishes');
    expect(stdout).toContain('You escaped.');
    expect(stdout).not.toContain('★');
  });

  test('a trace without what it takes back is the trace of the moves that stand', async () => {
    let kept = [];
    const events = eventsOf(await play(`${LOSE} undo retry d hint undo ${WIN}`, ['--trace']));
    for (const event of events) {
      const from = kept.findIndex(({ agent, turn }) => agent === 1 && turn === event.turn);
      kept = event.type === 'undo' ? kept.slice(0, from) : [...kept, event];
    }
    expect(events.filter(({ type }) => type === 'undo')).toHaveLength(3);
    expect(kept).toEqual(eventsOf(await play(WIN, ['--trace'])));
  });

  test('pictures hold nothing that was taken back, and replace earlier ones', async () => {
    const flags = ['--gif', 'p.gif', '--png', 'turns'];
    const { cwd } = await play(`d d a a retry ${WIN}`, flags);
    const names = () => ['p.gif', ...readdirSync(join(cwd, 'turns')).map((name) => `turns/${name}`)];
    const written = () => names().map((name) => readFileSync(join(cwd, name), 'base64'));
    const first = written();
    expect(first).toHaveLength(5);
    expect((await play(WIN, flags, { cwd })).code).toBe(0);
    expect(written()).toEqual(first);
  });
});

test('a game that is no puzzle has no undo', async () => {
  const { stderr } = await zombies('-x 5 -y 5 -z 0 -h 1 -Z 0 -H 1 -t 1'.split(' '), { input: 'undo s' });
  expect(stderr).toContain('“undo” is not a move');
});
