import { z } from 'zod';
import { reminderTimes } from '../../match/alarms.js';
import type { Task } from '../../match/due.js';
import type { Match } from '../../match/match.js';
import { type Asked, awaited } from '../../match/seats.js';
import { Api } from '../discord/api.js';
import { errorCode } from '../discord/error-codes.js';
import type { Message } from '../messages/message.js';
import type { Sender } from './sender.js';
import { fingerprint } from './writer.js';

/** No more mentions than this fit in a message. */
const MOST_PINGED = 60;

/** The reminder that is up. `key` is its prompt and its number. Its message is empty if Discord refused it. */
const pingSchema = z.object({ channel: z.string(), message: z.string(), key: z.string(), text: z.string().optional() });
type Ping = z.infer<typeof pingSchema>;

export type PingView = (match: Match, due: readonly Asked[], reminder: number) => Message;

/** The scheduler's job: puts up the reminder that a match calls for, keeps it true, and takes it down again. */
export async function servePing(sender: Sender, viewOf: PingView, task: Task, paid = false): Promise<void> {
  const { matches, store, link, clock } = sender.services;
  const api = new Api(link, task.scope);
  const { match } = await matches.find({ id: task.id });
  const old = pingSchema.safeParse(JSON.parse((await store.due.get(task))?.data ?? 'null')).data;
  const times = match ? reminderTimes(match) : [];
  // Nobody is reminded of a prompt twice because its clock began again.
  const [prompt, sent = 0] = old?.key.split(':').map(Number) ?? [];
  const count = Math.max(times.filter((at) => at <= clock.now()).length, prompt === match?.prompt ? sent : 0);
  const due = match && count > 0 && times.length > 0 ? await pingable(sender, match) : [];
  const view = match && due.length > 0 ? viewOf(match, due, count) : undefined;
  const [key, text] = [view && `${match?.prompt}:${count}`, view && fingerprint(view.content)];
  if (view && !paid && (old?.key !== key || old?.text !== text)) {
    await sender.budget.take('ping');
    return servePing(sender, viewOf, task, true);
  }
  let ping: Ping | undefined;
  if (old?.message && old.key !== key) await api.delete(old.channel, old.message).catch(unlessFault);
  if (old && view && old.key === key) {
    // An edit notifies nobody a second time.
    if (old.message && old.text !== text) await api.edit(old.channel, old.message, view).catch(unlessFault);
    ping = { ...old, text };
  } else if (match && view && key) {
    const nonce = `p${fingerprint(`${match.id} ${key} ${times[0]}`)}`;
    const posted = await api.post(match.channel, view, nonce).catch(unlessFault);
    ping = { channel: match.channel, message: posted?.id ?? '', key, text };
  }
  await store.due.done({ ...task, next: times[count], data: ping ? JSON.stringify(ping) : null });
}

/** The awaited seats whose people want pings. Where not all fit, each turn begins with others. */
async function pingable({ services: { store } }: Sender, match: Match): Promise<Asked[]> {
  const waiting = awaited(match);
  const first = waiting.length > MOST_PINGED ? (match.prompt * MOST_PINGED) % waiting.length : 0;
  const due: Asked[] = [];
  for (const one of [...waiting.slice(first), ...waiting.slice(0, first)])
    if (due.length < MOST_PINGED && (await store.settings.lookUp(match.scope, one.seat.person.id)).preferences.pings)
      due.push(one);
  return due;
}

/** A game goes on without a ping that Discord refuses. After a fault, the scheduler tries again. */
function unlessFault(error: unknown): undefined {
  if (errorCode(error) === undefined) throw error;
  return undefined;
}
