import {
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  type APIComponentInMessageActionRow,
  type APIModalInteractionResponseCallbackData,
  ButtonStyle,
  ComponentType,
  TextInputStyle,
} from 'discord.js';
import { customId } from './custom-id.js';

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;
export type Button = APIButtonComponentWithCustomId;
export type Form = APIModalInteractionResponseCallbackData;
type Target = Parameters<typeof customId>[0];

export interface Upload {
  readonly name: string;
  readonly data: Uint8Array;
  readonly description?: string;
}

/** A message. On an edit, rows or files that are `undefined` stay as they are. */
export interface Message {
  readonly content: string;
  readonly rows?: readonly Row[] | undefined;
  readonly files?: readonly Upload[] | undefined;
  /** The only people whom it may notify. */
  readonly pings?: readonly string[];
}

const CONTENT_LENGTH = 2000;

/** Cuts a text to a length in UTF-16 units, never through a character. */
export function shorten(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

export type Line = string | false | undefined;

/** A whole message, from the lines and rows that are there. */
export function message(lines: readonly Line[], rows: readonly Row[] = [], files: readonly Upload[] = []): Message {
  const content = shorten(lines.filter((line) => typeof line === 'string').join('\n'), CONTENT_LENGTH);
  return { content, rows: rows.filter(({ components }) => components.length > 0), files };
}

/** The first items, as many as fit in a length. */
export function fitting(length: number, items: readonly string[]): string[] {
  let used = 0;
  return items.filter((item) => {
    used += item.length + 3;
    return used <= length;
  });
}

/** As many items as fit in a length, and then how many more there are. */
export function upTo(length: number, items: readonly string[], more: (count: number) => string): string[] {
  const shown = fitting(length, items);
  return shown.length < items.length ? [...shown, more(items.length - shown.length)] : shown;
}

/** Someone's own words, made safe from Markdown, mentions and links. */
export function plain(text: string): string {
  return text
    .replace(/[\\*_~`|<>#[\]:-]/g, '\\$&')
    .replaceAll('@', '@\u200b')
    .replace(/\s+/g, ' ');
}

export function timestamp(time: number, style: 'R' | 'd' | 'f' = 'R'): string {
  return `<t:${Math.ceil(time / 1000)}:${style}>`;
}

export interface ButtonOptions {
  readonly label?: string | undefined;
  readonly emoji?: string;
  readonly style?: Button['style'];
  readonly disabled?: boolean;
}

export function button(
  target: Target,
  { label, emoji, style = ButtonStyle.Secondary, disabled }: ButtonOptions,
): Button {
  return {
    type: ComponentType.Button,
    custom_id: customId(target),
    style,
    label,
    emoji: emoji ? { name: emoji } : undefined,
    disabled,
  };
}

export function row(...buttons: (Button | false | undefined)[]): Row {
  return { type: ComponentType.ActionRow, components: buttons.filter((found) => typeof found === 'object') };
}

export interface Choice {
  readonly label: string;
  readonly value: string;
  readonly description?: string;
  readonly default?: boolean;
}

export function menu(target: Target, placeholder: string, choices: readonly Choice[]): Row {
  if (choices.length === 0) return row();
  const options = choices.slice(0, 25).map((choice) => ({
    ...choice,
    label: shorten(choice.label, 100),
    description: choice.description && shorten(choice.description, 100),
  }));
  return {
    type: ComponentType.ActionRow,
    components: [{ type: ComponentType.StringSelect, custom_id: customId(target), placeholder, options }],
  };
}

export const FORM_FIELD = 'value';

/** A form with one line to fill in. */
export function form(
  target: Target,
  title: string,
  field: { label: string; length: number; required: boolean; value?: string | undefined },
): Form {
  const { label, length, required, value } = field;
  return {
    custom_id: customId(target),
    title,
    components: [
      {
        type: ComponentType.Label,
        label,
        component: {
          type: ComponentType.TextInput,
          custom_id: FORM_FIELD,
          style: TextInputStyle.Short,
          max_length: length,
          required,
          value,
        },
      },
    ],
  };
}
