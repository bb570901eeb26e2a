import type { Catalogue } from '../../text/index.js';
import type { Match } from '../match.js';
import type { Challenge, ChallengeKey, Try } from '../ports.js';
import { isFailed, ranks, starsOf } from '../puzzle.js';
import { nothingToSay } from './common.js';
import type { Mode, Offer, PlanContext, Records } from './mode.js';
import { practice } from './own-level.js';
import { challengeName, MEMBERS_CHALLENGE, PUZZLE_RULES, puzzlePlan } from './puzzles.js';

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
  const number = (tries.at(-1)?.attempt ?? 0) + 1;
  if (ranked && number > TRIES) return 'noTriesLeft';
  if (ranked && tries.some(({ moves }) => moves === par)) return 'atParAlready';
  return { ...(await puzzlePlan(context, config, { par })), mode, variant, ranked, attempt: { number, closesAt } };
}

/** Whether nothing is left to try for: par is reached, or the tries are used. */
export function isLastAttempt(match: Match): boolean {
  return ranks(match) && ((match.attempt?.number ?? TRIES) >= TRIES || starsOf(match) === 3);
}

export async function placeLines(match: Match, { scores }: Records, t: Catalogue): Promise<string[]> {
  const { scope, mode, variant, host } = match;
  if (!match.attempt || !ranks(match)) return [];
  const standings = await scores.standings(scope, { by: 'fewestMoves', mode, variant }, 0, host.id);
  const own = standings.find(({ user }) => user === host.id);
  return own ? [`🏅 ${t.challenge.place(own.rank, (await scores.entrants(match)).tried)}`] : [];
}

export function attemptOffers(match: Match, t: Catalogue): Offer[] {
  const { attempt } = match;
  if (!attempt) return [];
  const label = ranks(match) ? t.challenge.buttons.nextTry(attempt.number + 1, TRIES) : t.puzzle.buttons.restart;
  const again: Offer[] = isLastAttempt(match) ? [] : [{ action: 'challenge', detail: challengeName(match), label }];
  return isFailed(match) ? [...again, { action: 'review', label: t.puzzle.buttons.review }] : again;
}

/** What every mode of challenges has. */
export const CHALLENGE_RULES = {
  ...PUZZLE_RULES,
  preset: undefined,
  private: true,
  makesChallenges: false,
  story: nothingToSay,
  lesson: nothingToSay,
  scoresByDifficulty: false,
  costOfStopping: ({ ranked, attempt }, t) =>
    ranked ? t.challenge.costOfStopping(attempt ? TRIES - attempt.number : 0) : undefined,
} satisfies Partial<Mode>;

/** A puzzle that a member has set for a channel. The variant is the id of the match that it was made from. */
export const memberChallenge: Mode = {
  ...CHALLENGE_RULES,
  id: MEMBERS_CHALLENGE,
  async plan(context) {
    const { origin, records, variant = '' } = context;
    const challenge = await records.challenges.find({ scope: origin.scope, mode: MEMBERS_CHALLENGE, variant });
    return challenge ? attemptAt(context, challenge) : 'notFound';
  },
  title: ({ config }, t) => t.challenge.title(config.title),
  leaderboards: [],
  closingLines: placeLines,
  offers: attemptOffers,
};
