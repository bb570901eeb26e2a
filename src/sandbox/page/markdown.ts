import { goTo, locale, words } from './connection.js';
import { button, type Child, make } from './dom.js';
import type { PageState } from './protocol.js';

/** The people, roles and channels that a message's mentions can name. */
type Known = Pick<PageState, 'users' | 'roles' | 'channels'>;

const INLINE =
  /\\([^\p{L}\p{N}\s])|`([^`]+)`|\*\*((?:\\.|[^\\])+?)\*\*|\*((?:\\.|[^\\*])+)\*|<(@&|[@#])(\d+)>|<t:(\d+):(\w)>|https:\/\/discord\.com\/channels\/[^/]+\/(\d+)\/(\d+)/u;
/** A word alone after the opening fence names a language. The line breaks round a block belong to it. */
const FENCED = /\n?(?<!\\)```(?:[\w+-]*\n)?(.+?)\n?```\n?/su;
const TIME_STYLES: Readonly<Record<string, Intl.DateTimeFormatOptions>> = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
};
const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

function fromNow(seconds: number): string {
  const ahead = seconds - Date.now() / 1000;
  const [unit, size] = UNITS.find(([, length]) => Math.abs(ahead) >= length) ?? (['second', 1] as const);
  return new Intl.RelativeTimeFormat(locale()).format(Math.round(ahead / size), unit);
}

/** Brings every "in 20 seconds" up to date. */
export function tickTimes(): void {
  for (const time of document.querySelectorAll('time')) time.textContent = fromNow(Date.parse(time.dateTime) / 1000);
}

function inline(text: string, state: Known): Child[] {
  const found = INLINE.exec(text);
  if (!found) return [text];
  const [whole, escaped, code, bold, italic, sigil, id = '', seconds, style, linkedChannel, linkedMessage] = found;
  const part = (): Child => {
    if (code) return make('code', {}, code);
    if (bold) return make('strong', {}, ...inline(bold, state));
    if (italic) return make('em', {}, ...inline(italic, state));
    if (sigil === '@')
      return make(
        'span',
        { className: 'mention' },
        `@${state.users.find((user) => user.id === id)?.name ?? words().unknownUser}`,
      );
    if (sigil === '@&')
      return make(
        'span',
        { className: 'mention' },
        `@${state.roles.find((role) => role.id === id)?.name ?? words().unknownRole}`,
      );
    if (sigil)
      return button(
        'mention',
        () => goTo('channel', id),
        `#${state.channels.find((channel) => channel.id === id)?.name ?? words().unknownChannel}`,
      );
    if (linkedChannel)
      return button('mention', () => document.getElementById(`m${linkedMessage}`)?.scrollIntoView(), '› 💬');
    if (!seconds) return escaped;
    const date = new Date(Number(seconds) * 1000);
    return style === 'R'
      ? make('time', { dateTime: date.toISOString() }, fromNow(Number(seconds)))
      : date.toLocaleString(
          locale(),
          TIME_STYLES[style ?? ''] ?? { day: 'numeric', month: 'numeric', year: 'numeric' },
        );
  };
  return [text.slice(0, found.index), part(), ...inline(text.slice(found.index + whole.length), state)];
}

function lines(content: string, state: Known): HTMLElement[] {
  return content.split('\n').map((line) => {
    const [, mark, rest = ''] = /^(?:(#{1,3}|-#|>|-) )?(.*)$/su.exec(line) ?? [];
    const children = inline(rest || '\u00a0', state);
    if (mark === '>') return make('blockquote', {}, ...children);
    if (mark?.startsWith('#')) return make('h3', {}, ...children);
    return make('div', { className: mark === '-#' ? 'small' : mark === '-' ? 'bullet' : '' }, ...children);
  });
}

/** The parts of Discord's Markdown that bots commonly use. */
export function markdown(content: string, state: Known): HTMLElement[] {
  const parts = content.split(FENCED);
  return parts.flatMap((part, index) => {
    if (index % 2 === 1) return [make('pre', {}, part)];
    return part || parts.length === 1 ? lines(part, state) : [];
  });
}
