import { expect, test } from 'vitest';
import { smartAi } from '../../src/game/ai/smart.js';
import { livingAgents } from '../../src/match/seats.js';
import { gameId, runningBot } from '../support/bot.js';
import { controls, labels } from '../support/chat.js';

test('help is a short welcome, which a moderator can post, and whose buttons work for anybody', async () => {
  const { red, blue } = await runningBot();
  expect(labels(await blue.run('help'))).toEqual([
    'Puzzle',
    'Daily',
    'Campaign',
    'Party',
    'Crowd',
    'Create',
    'INI keys',
  ]);
  const posted = await red.press(await red.run('help'), 'Post');
  expect([posted.onlyFor, posted.content.split(/\s+/).length <= 120]).toEqual([undefined, true]);
  for (const [name, words, onlyFor] of [
    ['Puzzle', 'Escape'],
    ['Daily', 'Daily puzzle', blue.id],
    ['Campaign', 'Level 1', blue.id],
    ['Party', 'or bite a person (300) to win'],
    ['Crowd', '1 of 500'],
    ['INI keys', 'nhplayers', blue.id],
  ])
    expect(await blue.press(posted, name)).toMatchObject({ content: expect.stringContaining(words), onlyFor });
  await blue.press(posted, 'Create');
  expect(blue.form.title).toBe('Draw a level');
});

test('a puzzle with its panel open has one pad, and at most 18 buttons', async () => {
  const { red } = await runningBot();
  const board = await red.run('start');
  const all = [...labels(board), ...labels(await red.press(board, 'More'))];
  expect([all.length <= 18, new Set(all).size]).toEqual([true, all.length]);
});

test('a party goes from a plain lobby to a podium', async () => {
  const { people, red, match } = await runningBot();
  const friends = people.slice(0, 4);
  const board = await red.run('start', { preset: 'party', seed: 3 });
  expect(controls(board).flatMap(({ options }) => options?.length ?? [])).toEqual([6]);
  for (const friend of friends) await friend.press(board, friend === red ? 'Join zombies' : 'Join humans');
  await red.press(board, 'Start');
  const id = gameId(board);
  while (!match(id).ending) {
    const now = match(id);
    for (const [index, seat] of now.seats.entries())
      for (const agent of livingAgents(now, seat))
        await friends[index].pressId(board, controls(board)[smartAi(now.game.world, agent).index].custom_id);
  }
  expect(board.content).toMatch(/\d of 3 escaped\*\*\n🥇 \*\*\w+\*\* \d+ .*\n✨ [^\n]+$/s);
  expect(board.attachments).toMatchObject([
    { filename: 'podium.png', description: expect.stringMatching(/1\. \w+, \d+ points/) },
  ]);
});

test('a host who has left a lobby can’t start it, and one in a DM says that nobody can join', async () => {
  const { red, as, discord } = await runningBot();
  const lobby = await red.run('start', { preset: 'party' });
  await red.press(lobby, 'Leave');
  expect((await red.press(lobby, 'Start')).content).toContain('Nobody has joined');
  const direct = [...discord.state.channels.values()].find(({ recipient }) => (recipient?.id ?? recipient) === red.id);
  expect((await as(red.person.user, direct.id).run('start', { preset: 'duel' })).content).toContain(
    'Nobody else can join',
  );
});
