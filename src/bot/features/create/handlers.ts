import { levelText } from '../../../game/config/level.js';
import type { Puzzle } from '../../../game/puzzle.js';
import { draft } from '../../../match/modes/puzzle/own-level.js';
import { publish } from '../../../match/runtime/publish.js';
import { type Context, viewerNow } from '../../context.js';
import { announce, explain, findViewable, isAllowedHere, refuseIfSecret, say } from '../answers.js';
import type { Handler, Handlers, Press, SlashCommand } from '../feature.js';
import { here } from '../puzzle/challenge-handlers.js';
import { type Judged, judge } from './level.js';
import { draftView, levelForm, textIn, tidied } from './view.js';

const EXAMPLE = ['.H....', '.###..', '.#....', '.#...E', '.z....'];

export function showLevelForm({ responder, t }: Context): Promise<unknown> {
  return responder.showForm(levelForm([`title=${t.create.example}`, ...EXAMPLE].join('\n'), false, t));
}

export const create: SlashCommand = { name: 'create', audience: 'private', anywhere: true, run: showLevelForm };

async function showDraft(context: Context, text: string, how: 'tell' | 'update'): Promise<void> {
  const judged = await judge(context, text);
  await context.responder[how](() => draftView(text, judged, viewerNow(context)));
}

/** The text of a finished puzzle that the caller may take. If there is none, they are told why. */
async function textOfGame(context: Context, id: string): Promise<string | undefined> {
  const match = await findViewable(context, id);
  if (!match || (await refuseIfSecret(context, match))) return undefined;
  const text = levelText(match.config, 'par' in match ? match.par : undefined);
  if (text === undefined) await say(context, context.t.create.notDrawn);
  return text;
}

function onDraft(
  use: (context: Context, press: Press, text: string, judged: Judged & { puzzle: Puzzle }) => Promise<unknown>,
): Handler {
  return async (context, press) => {
    const text = textIn(press.content);
    if (text === undefined) return explain(context, 'stale');
    const judged = (await isAllowedHere(context)) && (await judge(context, text));
    if (!judged) return;
    const { puzzle } = judged;
    return puzzle ? use(context, press, text, { ...judged, puzzle }) : say(context, ...judged.remarks);
  };
}

export const createHandlers = {
  draft: (context, { values: [typed = ''], number }) => showDraft(context, tidied(typed), number ? 'update' : 'tell'),
  editDraft: ({ responder, t }, { content }) => responder.showForm(levelForm(textIn(content) ?? '', true, t)),

  async remix(context, { game }) {
    const text = await textOfGame(context, game);
    if (text) await context.responder.showForm(levelForm(text, false, context.t));
  },

  async propose(context, { game }) {
    const text = await textOfGame(context, game);
    if (text) await showDraft(context, tidied(text), 'tell');
  },

  playDraft: onDraft(async (context, _, __, { puzzle: { config, par } }) => {
    const { services, origin, t } = context;
    const request = { file: config, solution: { winnable: true, par } };
    await announce(context, await services.starter.start({ ...origin, language: t.language }, draft, request));
  }),

  publish: onDraft(async (context, { message }, text, judged) => {
    const { services, responder, origin, t } = context;
    const challenge = await publish(services.starter, origin, judged.puzzle, `${message} ${text}`);
    if (typeof challenge === 'string') return explain(context, challenge);
    await responder.acknowledge();
    await services.posts.show(challenge, here(context));
    if (!(await services.posts.find(challenge))?.board) return say(context, t.challenge.notPosted);
    return responder.update(() => draftView(text, judged, viewerNow(context), true));
  }),
} satisfies Partial<Handlers>;
