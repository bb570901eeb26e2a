// A draft is stored nowhere but in its own private message, from which its buttons read it.
import { ButtonStyle, codeBlock } from 'discord.js';
import { LEVEL_LIMITS } from '../../../game/config/level.js';
import { puzzlePlayer } from '../../../game/puzzle.js';
import { isDirect } from '../../../match/core.js';
import type { Catalogue } from '../../../text/index.js';
import { type Caller, getsPictures } from '../../caller.js';
import { button, type Form, form, row } from '../../messages/components.js';
import { type Draft, message, upTo } from '../../messages/message.js';
import { puzzlePicture } from '../../messages/pictures.js';
import type { Judged } from './level.js';

const BLOCK = /```\n([^`]*)\n```/;

/** The text as it can stand in a code block. Fences come with a level that was copied from a chat. */
export function tidied(typed: string): string {
  return typed
    .replace(/`{3}(\w*$)?/gm, '')
    .replaceAll('`', "'")
    .replace(/^\s*\n|\s+$/g, '')
    .slice(0, LEVEL_LIMITS.letters);
}

export function textIn(content: string): string | undefined {
  return BLOCK.exec(content)?.[1];
}

/** With `inPlace`, the answer takes the place of the draft on which the form was opened. */
export function levelForm(value: string, inPlace: boolean, t: Catalogue): Form {
  const { title, label, legend } = t.create;
  return form({ action: 'draft', number: Number(inPlace) }, title, {
    label,
    description: legend,
    length: LEVEL_LIMITS.letters,
    required: true,
    value,
    paragraph: true,
  });
}

export function draftView(text: string, { puzzle, config, remarks }: Judged, viewer: Caller, published = false): Draft {
  const { t, scope } = viewer;
  const { buttons } = t.create;
  const offer = (
    action: 'editDraft' | 'playDraft' | 'publish',
    label: string,
    leads: boolean,
  ): ReturnType<typeof button> =>
    button({ action }, { label, style: leads ? ButtonStyle.Primary : ButtonStyle.Secondary });
  const title = config?.title ?? t.puzzle.untitled;
  return message(
    [
      codeBlock(text),
      ...upTo(
        700,
        remarks.map((remark) => `⚠️ ${remark}`),
        t.board.andMore,
      ),
      puzzle && `✅ ${published ? t.create.published : t.create.winnable({ par: puzzle.par })}`,
    ],
    [
      row(
        offer('editDraft', buttons.edit, !puzzle),
        puzzle && offer('playDraft', buttons.play, true),
        puzzle && !published && !isDirect(scope) && offer('publish', buttons.publish, false),
      ),
    ],
    config && getsPictures(viewer)
      ? [puzzlePicture({ acting: [puzzlePlayer(config)], config, par: puzzle?.par, labels: false, title }, [], t)]
      : [],
  );
}
