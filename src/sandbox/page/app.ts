import { showComposer } from './composer.js';
import { goTo, locale, watch } from './connection.js';
import { button, byId, make } from './dom.js';
import { tickTimes } from './markdown.js';
import { pressPad, showMessages } from './messages.js';
import type { PageState } from './protocol.js';

const LOCALES = { 'en-US': 'EN', 'pt-BR': 'PT' };
const MARKS = { text: '#', thread: '🧵', dm: '@' };
const PAD_KEYS = [
  [...'QWEASDZXC'].map((letter) => `Key${letter}`),
  [...'789456123'].map((digit) => `Numpad${digit}`),
].flat();

let current: PageState | undefined;

function showPlace(state: PageState): void {
  byId('channels').replaceChildren(
    ...state.channels.map(({ id, name, kind }) =>
      Object.assign(
        button('channel', () => goTo('channel', id), `${MARKS[kind]} ${name}`),
        { ariaCurrent: String(id === state.channel) },
      ),
    ),
  );
  const players = state.users.map(({ id, name }) =>
    Object.assign(
      button('player', () => goTo('user', id), name),
      { ariaPressed: String(id === state.user) },
    ),
  );
  const language = make('select', { className: 'locale', ariaLabel: 'Your language' });
  language.append(
    ...Object.entries(LOCALES).map(([value, name]) => make('option', { value, selected: value === locale() }, name)),
  );
  language.onchange = () => goTo('locale', language.value);
  byId('identity').replaceChildren('You are', make('div', { className: 'players' }, ...players), language);
  for (const chosen of document.querySelectorAll('.player[aria-pressed=true], [aria-current=true]'))
    chosen.scrollIntoView({ inline: 'nearest' });
}

watch((state) => {
  const place = (shown: PageState | undefined): string =>
    JSON.stringify([shown?.user, shown?.channel, shown?.channels]);
  if (place(state) !== place(current)) showPlace(state);
  current = state;
  showMessages(state);
  showComposer(state);
});

document.addEventListener('keydown', (event) => {
  const key = PAD_KEYS.indexOf(event.code);
  const typing = event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement;
  if (!current || key < 0 || typing || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  if (pressPad(current, key % 9)) event.preventDefault();
});

setInterval(tickTimes, 1000);
