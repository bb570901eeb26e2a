import { LiveCheck, PRESSES } from '../../../bot/live-check/live-check.js';
import { remedyFor, StepFailed } from '../../../bot/live-check/remedies.js';
import type { Allowance, Connection } from '../../../bot/registration.js';
import type { Catalogue } from '../../../text/index.js';
import { EXIT, Failure } from '../../failure.js';
import { print } from '../../output.js';
import { LOGINS_IN_RESERVE } from '../serve.js';
import { Advice, type CheckName, check, permissionNames } from './report.js';

/** How long an interrupted check may take to clean up. */
const CLEAN_UP_WAIT = 20_000;

export interface LivePlan {
  readonly connection: Connection;
  readonly allowance: Allowance;
  readonly channel: string;
  /** Seconds to wait for the press. */
  readonly wait: number;
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** Tries a real channel step by step, and cleans up however that ends. */
export async function checkLive({ connection, allowance, channel, wait }: LivePlan, t: Catalogue): Promise<void> {
  const words = t.doctor;
  const live = new LiveCheck(connection, channel, t);
  const interruption = new AbortController();
  const { signal } = interruption;
  // It keeps the process alive through Ctrl-C, which npm passes on a second time.
  const interrupt = (): void => {
    interruption.abort();
    setTimeout(() => process.exit(EXIT.interrupted), CLEAN_UP_WAIT).unref();
  };
  for (const event of SIGNALS) process.on(event, interrupt);
  // A request that is on its way is left to finish, or there would be no knowing what to delete.
  const step = async (name: CheckName, ready: boolean, work: () => Promise<unknown>): Promise<boolean> => {
    const explain = (error: unknown): never => {
      throw new Failure(error === signal.reason ? words.interrupted : remedyFor(error, t));
    };
    const started = performance.now();
    const timed = async (): Promise<unknown> =>
      (await work().catch(explain)) ?? words.took({ milliseconds: performance.now() - started });
    return !signal.aborted && check(name, ready, timed, t);
  };

  const found = await step('channel', true, () => live.findChannel());
  const posted = await step('board', found, () => live.postBoard());
  await step('newPicture', posted, () => live.changePicture());
  await step('samePicture', posted, () => live.changeWords());
  await step('gif', posted, () => live.uploadGif());
  const connected = await step('gateway', posted, async () => {
    if (allowance.loginsLeft < LOGINS_IN_RESERVE) throw new StepFailed('fewLogins');
    await live.connect(allowance.recommendedShards, signal);
  });
  const press = (ready: boolean, number: number): Promise<boolean> =>
    step('press', ready, async () => {
      await live.showButton();
      await print(`… ${words.pressNow({ seconds: wait, link: live.links[0] ?? '' })}`);
      await live.awaitPress(wait, signal);
      return `${number}/${PRESSES}`;
    });
  const pressed = await press(connected, 1);
  const updated = await step('update', pressed, () => live.update());
  await step('followUp', updated, () => live.followUp());
  let going = pressed;
  for (const [index, name] of (['editByToken', 'answerPrivately', 'answerLater'] as const).entries()) {
    going = await press(going, index + 2);
    await step(name, going, () => live[name]());
  }
  const lacking = pressed ? live.lackingPermissions() : [];
  await step('permissions', pressed, async () =>
    lacking.length > 0 ? new Advice(words.lackingHere({ permissions: permissionNames(lacking, t) })) : true,
  );
  if (live.hasThreads && lacking.length === 0) await step('thread', pressed, () => live.openThread());

  const cleanUp = (): Promise<void> =>
    live.cleanUp().catch((error: unknown) => {
      throw new Failure(`${remedyFor(error, t)} ${words.leftBehind({ links: live.links.join(' ') })}`);
    });
  await check('cleanUp', true, cleanUp, t);
  for (const { routes, requests, seconds, refused } of signal.aborted ? [] : live.limits.byBucket.values())
    await print(`· ${words.limit({ routes: [...routes].join(', '), requests: requests || '?', seconds, refused })}`);
  if (!signal.aborted) for (const event of SIGNALS) process.off(event, interrupt);
  // A gateway connection that was given up half-way would go on trying, and keep the process alive.
  throw new Failure('', signal.aborted ? EXIT.interrupted : Number(process.exitCode ?? EXIT.done));
}
