import { ButtonStyle } from 'discord.js';
import { puzzlePlayer } from '../../../game/puzzle.js';
import { dateOf, dayOf } from '../../../match/calendar.js';
import { isTokenOnly } from '../../../match/delivery.js';
import { membersTitle, TRIES } from '../../../match/modes/puzzle/challenge.js';
import { daily, dailyTitle } from '../../../match/modes/puzzle/daily.js';
import { challengeName } from '../../../match/modes/puzzle/puzzles.js';
import type { Challenge, ChallengeKey, Entrants, Standing } from '../../../match/ports.js';
import { type Catalogue, catalogueFor } from '../../../text/index.js';
import { button, row } from '../../messages/components.js';
import { type Message, message, plain, whenText } from '../../messages/message.js';
import { nameOf, SIDE_EMOJI } from '../../messages/narration.js';
import { puzzlePicture } from '../../messages/pictures.js';
import type { Post, PostView } from '../../outbox/posts.js';
import type { Services } from '../../services.js';
import { numbered, podiumLine, SHOWN, standingLine } from '../leaderboard/view.js';

export function readChallenge(scope: string, detail: string): ChallengeKey {
  const [mode = '', variant = ''] = detail.split(',');
  return { scope, mode, variant };
}

export function challengeTitle({ mode, variant, config }: Challenge, t: Catalogue): string {
  return mode === daily.id ? dailyTitle({ variant, config }, t) : membersTitle({ config }, t);
}

interface Table {
  readonly standings: readonly Standing[];
  readonly entrants: Entrants;
  /** For a daily puzzle, the standings of the day before. */
  readonly before: readonly Standing[];
  readonly open: boolean;
  readonly tokenOnly: boolean;
}

function challengeView(
  challenge: Challenge,
  { standings, entrants, before, open, tokenOnly }: Table,
  t: Catalogue,
): Message {
  const { author, par, closesAt, config } = challenge;
  const detail = challengeName(challenge);
  const { buttons } = t.challenge;
  const side = config.nzplayers > 0 ? 'zombies' : 'humans';
  return message(
    [
      `### 🧩 ${plain(challengeTitle(challenge, t))}`,
      [
        author && t.challenge.setBy({ name: nameOf(author, t) }),
        `${SIDE_EMOJI[side]} ${t.puzzle.par({ par })}`,
        t.challenge.rules({ tries: TRIES }),
      ]
        .filter(Boolean)
        .join(' · '),
      ...standings.map((standing) => standingLine(standing, { by: 'fewestMoves', ...challenge }, t)),
      entrants.tried === 0
        ? t.challenge.nobody[open ? 'yet' : 'atAll']
        : `-# ${t.challenge.solvedBy({ solvers: entrants.won, entrants: entrants.tried, atPar: Math.round((100 * entrants.atPar) / entrants.tried) })}`,
      `-# ${open ? t.challenge.closes({ when: whenText(closesAt) }) : t.challenge.closed}`,
      before.length > 0 && `${t.daily.dayBefore} ${podiumLine(before, 300, t)}`,
      open && tokenOnly && `-# ${t.challenge.updatesOnPress}`,
    ],
    [
      row(
        button(
          { action: 'challenge', detail },
          { label: open ? buttons.play : buttons.practise, style: ButtonStyle.Primary },
        ),
        open && author && button({ action: 'askClose', detail }, { label: buttons.close }),
        !open && button({ action: 'answer', detail }, { label: t.puzzle.buttons.solution }),
      ),
    ],
  );
}

/** Those of the day before a daily puzzle, or of the day before that if a change of zone passed it over. */
async function standingsBefore(store: Services['store'], { scope, mode, variant }: ChallengeKey): Promise<Standing[]> {
  const day = dayOf(variant) - 1;
  const passedOver =
    (await store.calendars.get(scope)).shortDays.includes(day) &&
    !(await store.challenges.find({ scope, mode, variant: dateOf(day) }));
  return store.scores.standings(scope, { by: 'fewestMoves', mode, variant: dateOf(day - Number(passedOver)) }, SHOWN);
}

/** A challenge's public message: its board, and the standings. */
export async function challengePost(
  { store, clock }: Pick<Services, 'store' | 'clock'>,
  key: ChallengeKey,
  post: Post,
): Promise<PostView | undefined> {
  const challenge = await store.challenges.find(key);
  if (!challenge) return undefined;
  const { config, par, closesAt, mode, variant, author } = challenge;
  const t = catalogueFor(post.language ?? '');
  const open = clock.now() < closesAt;
  const standings = await store.scores.standings(key.scope, { by: 'fewestMoves', mode, variant }, SHOWN);
  const before = mode === daily.id ? await standingsBefore(store, key) : [];
  const table = {
    standings,
    before,
    entrants: await store.scores.entrants(key, par),
    open,
    tokenOnly: isTokenOnly(post),
  };
  return {
    text: challengeView(challenge, table, t),
    bare: challengeView(
      { ...challenge, author: author && { ...author, name: 'P0' }, config: { ...config, title: undefined } },
      { ...table, standings: numbered(standings), before: numbered(before) },
      t,
    ),
    picture: () =>
      puzzlePicture(
        { acting: [puzzlePlayer(config)], config, par, labels: false, title: challengeTitle(challenge, t) },
        [],
        t,
      ),
    changesAt: open ? closesAt : undefined,
    skip: !open,
  };
}
