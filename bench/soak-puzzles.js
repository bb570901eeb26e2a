// The soak's puzzles. Each is looked at in the database before every press, so each change has to be explained by
// exactly one press on the prompt before it.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { parseCustomId } from '../dist/bot/messages/custom-id.js';
import { DIRECTIONS } from '../dist/game/direction.js';
import { replayTurn } from '../dist/game/history.js';
import { playMoves } from '../dist/game/puzzle.js';
import { USERS } from '../dist/sandbox/sandbox.js';
import { buttonsOf, gameOf, loadMatch } from './host.js';

/** Random moves lose it, by a bite or the limit on turns, and an undo then opens the game again. */
const LEVEL = readFileSync(new URL('../test/fixtures/pocket.ini', import.meta.url));

export class Puzzle {
  /** The latest prompt that a board has had. */
  shown = 0;
  /** What each press on the stored prompt would make of the moves. */
  outcomes = [];

  constructor(soak, channel) {
    Object.assign(this, { soak, channel });
  }

  async setUp() {
    const config = { name: 'puzzle.ini', data: LEVEL };
    await this.soak.discord.person(USERS[0], this.channel).command('zombies start', { config });
    await this.soak.until('A puzzle should start.', () => this.board);
    this.id = gameOf(this.board);
  }

  see(message) {
    if (message.onlyFor || !message.content.startsWith('###')) return;
    this.board = message;
    this.shown = Math.max(this.shown, this.promptShown() ?? 0);
  }

  promptShown() {
    const routes = buttonsOf(this.board).map(({ custom_id: id }) => parseCustomId(id));
    return routes.find(({ action }) => action === 'move' || action === 'undo')?.number;
  }

  async look(store) {
    const { shown, last } = this;
    const match = await loadMatch(store, this.id);
    const { moves } = match.journal;
    assert.ok(
      match.prompt >= Math.max(shown, last?.prompt ?? 0),
      `Puzzle ${this.id} has gone back to an older prompt.`,
    );
    if (last && match.prompt !== last.prompt) {
      assert.ok(this.outcomes.includes(moves.join()), `No one press turns ${last.journal.moves} into ${moves}.`);
      this.outcomes = [];
      this.soak.figures[moves.length > last.journal.moves.length ? 'puzzleMoves' : 'puzzleUndos']++;
      if (last.ending) this.soak.figures.puzzlesReopened++;
    } else assert.deepEqual(moves, last?.journal.moves ?? []);
    this.last = match;
    return match;
  }

  async act(store) {
    const { chance, anyOf, press } = this.soak;
    const { prompt, journal, ending } = await this.look(store);
    const { name } = anyOf(DIRECTIONS);
    const undo = ending !== undefined || (journal.moves.length > 0 && chance() < 0.2);
    const late = prompt > 0 && chance() < 0.15;
    if (!late) this.outcomes.push((undo ? journal.moves.slice(0, -1) : [...journal.moves, name]).join());
    const id = `1:${this.id}:${prompt - Number(late)}:${undo ? 'undo:' : `move:${name}`}`;
    for (let times = chance() < 0.3 ? 2 : 1; times > 0; times--) void press(this, USERS[0], id);
  }

  finish(store) {
    return this.soak.until(`Puzzle ${this.id} should have a current board.`, async () => {
      const { prompt, ending } = await this.look(store);
      // A win has no button with a prompt.
      return (this.promptShown() ?? (ending && prompt)) === prompt;
    });
  }

  async audit(store) {
    const { config, journal, game, scope, ending } = await this.look(store);
    const { turn } = game.world;
    const replayed = replayTurn(config, await store.history.chapter(this.id, turn), turn);
    for (const { world } of [replayed, playMoves(config, journal.moves).game])
      assert.deepEqual(world.agents(), game.world.agents(), `Puzzle ${this.id} replays to another state.`);
    const { played } = await store.scores.record(scope, USERS[0].id);
    assert.equal(played, ending ? 1 : 0, `The totals have lost count of puzzle ${this.id}.`);
  }
}
