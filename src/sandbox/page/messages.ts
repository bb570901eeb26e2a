import { goTo, locale, send, words } from './connection.js';
import { takeCrowd } from './crowd.js';
import { button, byId, type Child, make } from './dom.js';
import { markdown } from './markdown.js';
import { clicked } from './pad.js';
import type { PageMenu, PageMessage, PageState } from './protocol.js';

let drawn = new Map<string, HTMLElement>();

async function press(message: PageMessage, id: string, values?: string[]): Promise<void> {
  const size = values || message.hidden ? 0 : takeCrowd();
  if (size > 0) {
    await send({ act: 'crowd', message: message.id, id, size });
    return;
  }
  clicked(message);
  await send({ act: 'press', message: message.id, id, values });
}

function menuOf(message: PageMessage, { id, placeholder, optional, multiple, options }: PageMenu): HTMLElement {
  const select = make('select', {
    className: 'menu',
    multiple,
    ariaLabel: placeholder,
    size: multiple ? options.length + 1 : 0,
  });
  select.append(
    make(
      'option',
      { disabled: !multiple && !optional, value: '', selected: options.every(({ selected }) => !selected) },
      placeholder,
    ),
    ...options.map(({ label, value, selected }) => make('option', { value, selected }, label)),
  );
  select.onchange = () => press(message, id, [...select.selectedOptions].map(({ value }) => value).filter(Boolean));
  return select;
}

function rowsOf(message: PageMessage): HTMLElement[] {
  return message.rows.map((row) => {
    if ('menu' in row) return make('div', { className: 'row' }, menuOf(message, row.menu));
    const buttons = row.buttons.map(({ id, style, label, emoji, disabled }) =>
      Object.assign(
        button(
          `control style-${style}`,
          () => press(message, id),
          emoji && make('span', { className: 'emoji' }, emoji),
          emoji && label && ' ',
          label,
        ),
        { disabled },
      ),
    );
    return make('div', { className: 'row' }, ...buttons);
  });
}

/** Keeps a message's picture element, so that the old picture stays up until the new one has loaded. */
function filesOf(message: PageMessage): Child[] {
  const old = [...(document.getElementById(`m${message.id}`)?.querySelectorAll('img') ?? [])];
  return message.files.map(({ url, name, description }) =>
    /\.(png|gif)$/.test(name)
      ? Object.assign(old.shift() ?? make('img', { className: 'picture' }), { src: url, alt: description })
      : make('a', { className: 'file', href: url, download: name }, name),
  );
}

function elementOf(message: PageMessage, state: PageState): HTMLElement {
  const thread = state.channels.find(({ id }) => id === message.id);
  const time = new Date(message.postedAt).toLocaleTimeString(locale(), { timeStyle: 'short' });
  // Some of Discord's apps can name only the people whom a message notified.
  const users = state.users.filter(({ id }) => message.notified.includes(id));
  const pinged = message.notified.includes(state.user);
  return make(
    'li',
    { id: `m${message.id}`, className: `message ${message.hidden ? 'hidden' : ''} ${pinged ? 'pinged' : ''}` },
    message.used &&
      make('div', { className: 'small' }, words().used({ person: message.used.person, command: message.used.command })),
    make('span', { className: `avatar ${message.fromBot ? 'from-bot' : ''}` }, message.author.slice(0, 1)),
    make('span', { className: 'author' }, message.author),
    message.fromBot && make('span', { className: 'badge' }, 'APP'),
    make('span', { className: 'small time' }, time),
    ...(message.loading
      ? [make('div', { className: 'small' }, words().thinking({ bot: message.author }))]
      : markdown(message.content, { ...state, users })),
    ...filesOf(message),
    ...rowsOf(message),
    thread &&
      make(
        'div',
        { className: 'row' },
        button('chip', () => goTo('channel', thread.id), `🧵 ${thread.name} ›`),
      ),
    message.hidden &&
      make(
        'div',
        { className: 'small row' },
        `${words().onlyYou} ·`,
        button('link', () => send({ act: 'dismiss', message: message.id }), words().dismiss),
      ),
  );
}

/** Redraws the messages that changed, and leaves the others alone. */
export function showMessages(state: PageState): void {
  const list = byId('messages');
  const newest = list.lastElementChild?.id;
  drawn = new Map(
    state.messages.map((message) => {
      const key = [message.id, message.edits, state.user, state.channels.length, locale()].join();
      return [key, drawn.get(key) ?? elementOf(message, state)];
    }),
  );
  const wanted = new Set<Element>(drawn.values());
  for (const child of [...list.children]) if (!wanted.has(child)) child.remove();
  for (const [index, element] of [...wanted].entries())
    if (list.children[index] !== element) list.insertBefore(element, list.children[index] ?? null);
  if (wanted.size === 0)
    list.append(
      make(
        'li',
        { className: 'welcome' },
        make('h3', {}, words().welcome),
        words().firstStep({ command: state.commands[0]?.label ?? '/' }),
      ),
    );
  if (list.lastElementChild?.id !== newest) byId('scroller').scrollTop = 0;
}
