import type { Delivery } from '../../match/delivery.js';
import { SECOND } from '../../match/durations.js';
import { StoreUnavailable } from '../../match/ports.js';
import { blocksPlay, needsRetry, type Restriction } from '../../match/restrictions.js';
import { BackgroundWork } from '../../match/runtime/background-work.js';
import { KeyedQueue } from '../../match/runtime/keyed-queue.js';
import type { Link } from '../discord/api.js';
import { errorCode, isFiltered } from '../discord/error-codes.js';
import { TokenLimited } from '../discord/token-limits.js';
import { backOff } from '../discord/uploads.js';
import type { Services } from '../services.js';
import { Budget } from './budget.js';
import { restrictionsBehind } from './refusals.js';
import { type Addressee, type Answer, type Contents, fingerprint, NO_FINGERPRINTS, Writer } from './writer.js';

const FAULT_RETRY = { first: 5 * SECOND, later: 30 * SECOND };
/** A message that has said its last word is given up after this many refusals. */
const LAST_WORD_TRIES = 8;
/** Discord's limit is shared with what is sent in answer to people, and with deleting. */
const BUDGETED = 0.8;

export interface SenderServices extends Services {
  readonly link: Link;
  /** What the bot is missing in a channel by the gateway's account, if that knows the channel. */
  readonly missingIn: (channel: string) => readonly Restriction[] | undefined;
  readonly requestsPerSecond: number;
}

export interface Letter extends Addressee {
  /** The names and the title in it, to which a server's filter may object. */
  readonly usersWords: string;
  /** It will not change again. */
  readonly final: boolean;
  /** Called at the time of sending. With `bare`, it leaves out users' words. */
  contents(bare: boolean): Contents | Promise<Contents>;
}

export interface Occasion {
  readonly answer?: Answer | undefined;
  /** What has just been found out about the channel. */
  readonly restrictions?: readonly Restriction[] | undefined;
}

export interface Sent {
  readonly shown: boolean;
  /** When to try again, if it failed or is restricted in a way whose end nobody will tell us of. */
  readonly retryAt: number;
}

/** What boards, posts, reminders and close-ups share: one queue for each message, one budget, and one way to fail. */
export class Sender {
  readonly queue = new KeyedQueue();
  readonly budget: Budget;
  readonly background: BackgroundWork;

  constructor(readonly services: SenderServices) {
    this.budget = new Budget(BUDGETED * services.requestsPerSecond, services.clock, () =>
      services.link.refused.allows('optional'),
    );
    this.background = new BackgroundWork((error) =>
      services.log.warn({ err: error }, 'a message was not delivered; it will be tried again'),
    );
  }

  /** Writes a message, learns from what Discord refuses, and keeps `delivery` up to date. */
  async send(letter: Letter, delivery: Delivery, { answer, restrictions }: Occasion): Promise<Sent> {
    const { clock, link, missingIn, log } = this.services;
    const { retry } = delivery;
    const retrying = retry !== undefined && retry.at <= clock.now();
    const known =
      restrictions ??
      (retrying
        ? (missingIn(letter.channel) ?? delivery.restrictions.filter((name) => name !== 'timeout'))
        : delivery.restrictions);
    delivery.restrictions = link.uploads.restrict(letter.scope, known);
    if (retrying) forgetContents(delivery);
    const tries = retry ? retry.tries + Number(retrying) : 0;
    let [shown, refused] = [false, false];
    try {
      if (!delivery.restrictions.includes('channel')) shown = await this.write(letter, delivery, answer);
    } catch (error) {
      if (error instanceof StoreUnavailable) throw error;
      refused = errorCode(error) !== undefined;
      log.warn({ err: error, message: letter.nonce }, 'a message was not delivered; it will be tried again');
      if (!refused) {
        const wait = error instanceof TokenLimited ? error.wait : FAULT_RETRY[retrying ? 'later' : 'first'];
        delivery.retry = { tries: retry?.tries ?? 0, at: clock.now() + wait };
        return { shown, retryAt: delivery.retry.at };
      }
    }
    const wanted = letter.final ? refused && tries < LAST_WORD_TRIES : refused || needsRetry(delivery.restrictions);
    if (!wanted || delivery.restrictions.includes('channel')) delivery.retry = undefined;
    else if (retrying || !retry) delivery.retry = { tries, at: clock.now() + backOff(tries) };
    return { shown, retryAt: delivery.retry?.at ?? Infinity };
  }

  /** Each refusal that tells something new is followed by a write that does without what was refused. */
  private async write(letter: Letter, delivery: Delivery, answer: Answer | undefined): Promise<boolean> {
    const words = fingerprint(letter.usersWords);
    const bare = delivery.filtered === words;
    try {
      return await new Writer(this.services, letter, await letter.contents(bare), delivery).write(answer);
    } catch (error) {
      const found = restrictionsBehind(error, this.services.missingIn(letter.channel)) ?? [];
      const news = found.filter((name) => !delivery.restrictions.includes(name));
      delivery.restrictions = [...delivery.restrictions, ...news];
      if (isFiltered(error) && !bare) delivery.filtered = words;
      else if (news.includes('channel')) return false;
      // A message that is there already may still be able to say what blocks it.
      else if (news.length === 0 || (blocksPlay(news) && !answer && (!delivery.board || news.includes('view'))))
        throw error;
      return this.write(letter, delivery, answer);
    }
  }
}

export function forgetContents(delivery: Delivery): void {
  delivery.board &&= { ...delivery.board, ...NO_FINGERPRINTS };
}

export function soonest(...times: (number | undefined)[]): number | undefined {
  const time = Math.min(...times.map((one) => one ?? Infinity));
  return time === Infinity ? undefined : time;
}
