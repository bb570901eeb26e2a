import { writeConfig } from '../../src/game/config/write.js';
import { CLASSIC } from './games.js';

export const iniFile = (settings) => ({
  name: 'game.ini',
  data: Buffer.from(typeof settings === 'string' ? settings : writeConfig({ ...CLASSIC, ...settings })),
});

/** One player with nobody to fear, so that it goes on for as long as a test needs. */
export const CALM = { xdim: 9, ydim: 9, nzombies: 0, nhumans: 1, nhplayers: 1, maxturns: 100, seed: 1 };

export const PAIR = { ...CALM, nhumans: 2, nhplayers: 2 };
export const WATCHED = { ...CALM, nhplayers: 0 };

export const controls = (message) => message.components.flatMap((row) => row.components);
export const labels = (message) =>
  controls(message).map((control) => control.label ?? control.emoji?.name ?? control.placeholder);
export const turnOf = (message) => Number(/Turno? (\d+)/.exec(message.content)?.[1]);

export function control(message, name) {
  const found = controls(message).find(
    (known) => known.emoji?.name === name || known.label?.startsWith(name) || known.placeholder?.includes(name),
  );
  if (!found) throw new Error(`No control "${name}" among ${labels(message)} on:\n${message.content}`);
  return found;
}

export const onMove = (board, people) =>
  people.find(({ person }) => board.content.includes(`${person.user.name}, your move`));

/** Starts a game from a file, with some people as its humans. */
export async function seated(host, settings, people) {
  const board = await host.start(settings);
  for (const person of people) await person.press(board, 'Join humans');
  await host.press(board, 'Start');
  return board;
}

/** Starts a ranked duel, with its host as the zombie. */
export async function duel(zombie, human, options = {}) {
  const board = await zombie.run('start', { preset: 'duel', side: 'zombies', ...options });
  await human.press(board, 'Join humans');
  await zombie.press(board, 'Start');
  return board;
}

/** Whoever is due stays put, so many times or until the game ends. */
export async function stayPut(board, people, times = Infinity) {
  for (let press = 0, unmoved = 0; press < times && onMove(board, people); press++) {
    const { content } = board;
    const reply = await onMove(board, people).press(board, '⏺️');
    unmoved = board.content === content ? unmoved + 1 : 0;
    if (unmoved > 5) throw new Error(`The board is stuck at:\n${board.content}\nThe answer was: ${reply?.content}`);
  }
}

/** Someone at the keyboard. Each act waits for the bot, and gives back the last new message that it led to. */
export class Chatter {
  constructor(person, settle) {
    Object.assign(this, { person, settle, id: person.user.id, channel: person.channel });
  }

  /** `pressed` is a message that the act may edit. */
  async answered(pending, pressed) {
    const edits = pressed?.edits;
    const answer = await pending;
    if (!answer.acknowledged) throw new Error('The bot did not acknowledge an interaction.');
    await this.settle(() => pressed?.edits !== edits || answer.replies.some(({ loading }) => !loading));
    this.form = answer.form;
    return answer.replies.at(-1);
  }

  run(subcommand, options) {
    return this.answered(this.person.command(`zombies ${subcommand}`, options));
  }

  start(settings, options = {}) {
    return this.run('start', { config: iniFile(settings), ...options });
  }

  press(message, name, ...values) {
    const { custom_id: id, type } = control(message, name);
    return this.answered(this.person.press(message, id, type === 2 ? undefined : values), message);
  }

  /** Presses a button that the message need not show any more. */
  pressId(message, id) {
    return this.answered(this.person.press(message, id), message);
  }

  /** Presses the pad that a panel has, or had, for the board's present prompt. */
  moveIn(panel, board, arrow) {
    return this.pressId(panel, control(board, arrow).custom_id.replace(':move:', ':panelMove:'));
  }

  async fill(message, button, value) {
    await this.press(message, button);
    return this.answered(this.person.submit(message, this.form, [value]));
  }

  /** The messages that the whole channel sees. */
  get shared() {
    return this.person.sees().filter(({ onlyFor }) => !onlyFor);
  }
}
