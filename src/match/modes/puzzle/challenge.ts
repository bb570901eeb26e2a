import type { Catalogue } from '../../../text/index.js';
import type { Core, Refusal } from '../../core.js';
import type { Challenge, ChallengeKey, Try } from '../../ports.js';
import type { Mode, PlanContext, Records } from '../mode.js';
import { practice } from './own-level.js';
import { MEMBERS_CHALLENGE, puzzlePlan } from './puzzles.js';

export const TRIES = 3;

/** A person's tries at a challenge, in order. */
export async function triesAt(
  { scope, mode, variant }: ChallengeKey,
  user: string,
  { scores }: Records,
): Promise<Try[]> {
  return (await scores.tries(scope, user, mode, variant)).sort((a, b) => a.attempt - b.attempt);
}

/** The try that somebody has in hand, or their next. Once a challenge has closed, it is there for practice. */
export async function attemptAt(context: PlanContext, challenge: Challenge): ReturnType<Mode['plan']> {
  const { origin, now, records } = context;
  const { mode, variant, config, par, closesAt, author } = challenge;
  const tries = await triesAt(challenge, origin.host.id, records);
  const inHand = tries.find(({ open }) => open);
  if (inHand) return { resume: inHand.id };
  if (now >= closesAt) return practice(context, config, { par });
  const ranked = author?.id !== origin.host.id && !(await records.challenges.hasErasedTry(challenge, origin.host.id));
  const number = nextTry(tries, par, ranked);
  if (typeof number === 'string') return number;
  return { ...(await puzzlePlan(context, config, { par })), mode, variant, ranked, attempt: { number, closesAt } };
}

/** The number of somebody's next try, or why there is none to make. */
export function nextTry(tries: readonly Try[], par: number | undefined, ranked: boolean): number | Refusal {
  const number = (tries.at(-1)?.attempt ?? 0) + 1;
  if (ranked && number > TRIES) return 'noTriesLeft';
  return ranked && tries.some(({ moves }) => moves === par) ? 'atParAlready' : number;
}

/** A puzzle that a member has set for a channel. The variant is an id of its own. */
export const memberChallenge: Mode = {
  id: MEMBERS_CHALLENGE,
  kind: 'puzzle',
  async plan(context) {
    const { origin, records, variant = '' } = context;
    const challenge = await records.challenges.find({ scope: origin.scope, mode: MEMBERS_CHALLENGE, variant });
    return challenge ? attemptAt(context, challenge) : 'notFound';
  },
  title: membersTitle,
  leaderboards: [],
};

export function membersTitle({ config: { title } }: Pick<Core, 'config'>, t: Catalogue): string {
  return title ? t.challenge.title({ title }) : t.challenge.untitled;
}
