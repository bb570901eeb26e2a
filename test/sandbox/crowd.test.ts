import { expect, onTestFinished, test } from 'vitest';
import { bringCrowd, crowdOf } from '../../src/sandbox/crowd.js';
import { bareBot } from '../support/bare-bot.js';
import { eventually, GENERAL } from '../support/discord.js';

const POST = `/channels/${GENERAL}/messages`;
const row = (...ids) => ({ type: 1, components: ids.map((id) => ({ type: 2, style: 1, label: id, custom_id: id })) });
const pad = (turn) => [
  ...[0, 3, 6].map((first) => row(...[0, 1, 2].map((key) => `${turn}${first + key}`))),
  row('quit'),
];

test('hundreds of private messages push out no public one, and each person keeps only their latest', async () => {
  const { discord, call } = await bareBot();
  const { id } = await call('POST', POST, { content: 'board' });
  const people = crowdOf(500).map((user) => discord.person(user, GENERAL));
  const tell = ({ user }) =>
    discord.messages.add(GENERAL, { body: { content: 'psst' }, uploads: new Map() }, { onlyFor: user.id });
  for (const person of [...people, ...Array(150).fill(people[0])]) tell(person);
  expect(new Set(people.map(({ user }) => user.name)).size).toBe(500);
  expect([people[0].sees().length, people[499].sees().length, people[0].sees()[0].id]).toEqual([101, 2, id]);
});

test('a crowd presses the chosen button once, and then the pad once for each change of it', async () => {
  const { discord, call, events } = await bareBot();
  const { id } = await call('POST', POST, { components: [row('join', 'cancel')] });
  const edit = (components) => call('PATCH', `${POST}/${id}`, { components });
  const presses = () => events.flatMap(({ d }) => d?.data?.custom_id ?? []);
  const people = crowdOf(20).map((user) => discord.person(user, GENERAL));
  onTestFinished(bringCrowd(discord.state, people, discord.state.messages.get(id), 'join', 5));
  for (const [index, edits] of [[], [[row('start')], pad('a')], [pad('a'), pad('b')]].entries()) {
    for (const components of edits) await edit(components);
    await eventually(() => expect(presses()).toHaveLength(20 * (index + 1)));
  }
  expect(presses().join('')).toMatch(/^(join){20}(a\d){20}(b\d){20}$/);
});
