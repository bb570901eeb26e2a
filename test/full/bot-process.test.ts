import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Game } from '../../src/game/game.js';
import { BOT } from '../../src/sandbox/state.js';
import { gameId, runningBot } from '../support/bot.js';
import { CALM, control, turnOf, WATCHED } from '../support/chat.js';
import { botProcess } from '../support/cli.js';
import { openDatabase, storedMatch, testDatabase } from '../support/database.js';
import { eventually, localDiscord, scratchFolder } from '../support/discord.js';

test('after kill -9 old buttons work, an unshown move is shown, and automatic games go on', async () => {
  const { discord, red } = await localDiscord();
  const file = await testDatabase();
  const bot = await botProcess(discord, file);
  const [board, watched] = [await red.start(CALM), await red.start({ ...WATCHED, delay: 1500 })];
  await red.press(board, '⬆️');
  discord.faults.plan(/^(POST \/interactions|PATCH)/, { kind: 'drop' }, Infinity);
  void red.person.press(board, control(board, '⬅️').custom_id);
  const reader = await openDatabase(file);
  await eventually(() => expect(storedMatch(reader, gameId(board)).prompt).toBe(2));
  await bot.end('SIGKILL');
  expect(turnOf(board)).toBe(2);

  discord.faults.clear();
  const turn = turnOf(watched);
  await botProcess(discord, file);
  await eventually(() => expect(turnOf(board)).toBe(3));
  await red.press(board, '⬇️');
  const { game } = storedMatch(reader, gameId(board));
  const start = Game.start(game.config).world.agent(0);
  expect([turnOf(board), game.world.agent(0)]).toMatchObject([4, { x: (start.x + 8) % 9, y: start.y }]);
  await reader.close();
  await eventually(() => expect(turnOf(watched)).toBeGreaterThan(turn + 1));
  expect(red.shared).toHaveLength(2);
});

test('pictures are the same with no system fonts, and a name that can’t be drawn becomes a label', async () => {
  const pictures = async (table) => {
    const drawn = [];
    for (const name of ['Борис', '李雷', '🎉']) {
      const board = await table.as({ ...table.red.person.user, name }).start(CALM);
      drawn.push(Buffer.from(table.discord.state.file(board.attachments[0].id)).toString('base64'));
    }
    return drawn;
  };
  const bare = await localDiscord();
  await botProcess(bare.discord, join(scratchFolder(), 'test.db'), {
    DISABLE_SYSTEM_FONTS_LOAD: '1',
    FONTCONFIG_PATH: scratchFolder(),
  });
  const [cyrillic, chinese, emoji] = await pictures(bare);
  expect(await pictures(await runningBot())).toEqual([cyrillic, chinese, emoji]);
  expect([chinese === emoji, chinese === cyrillic]).toEqual([true, false]);
});

test.each([true, false])('the link for users is printed if user installs are allowed (%s)', async (allowed) => {
  const { discord } = await localDiscord();
  discord.application.userInstalls = allowed;
  const { stdout } = await botProcess(discord, join(scratchFolder(), 'test.db'));
  expect(stdout).toContain('scope=bot+applications.commands');
  expect(stdout.includes(`client_id=${BOT.id}&integration_type=1&scope=applications.commands\n`)).toBe(allowed);
});
