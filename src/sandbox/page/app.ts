import { showComposer } from './composer.js';
import { goTo, languages, locale, watch, words } from './connection.js';
import { crowdMenu } from './crowd.js';
import { button, byId, keepingFocus, make } from './dom.js';
import { tickTimes } from './markdown.js';
import { showMessages } from './messages.js';
import { pressPad, watchPads } from './pad.js';
import type { PageState } from './protocol.js';

const MARKS = { text: '#', thread: '🧵', dm: '@', group: '👥' };

let shownPlace = '';

function showFrame(): void {
  document.documentElement.lang = languages().find((language) => language === locale().split('-')[0]) ?? 'en';
  byId('sidebar').ariaLabel = words().channels;
  byId('about').textContent = words().about;
}

function showPlace(state: PageState): void {
  showFrame();
  byId('channels').replaceChildren(
    ...state.channels.map(({ id, name, kind }) =>
      Object.assign(
        button('channel', () => goTo('channel', id), `${MARKS[kind]} ${kind === 'group' ? words().groupChat : name}`),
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
  const language = make('select', { className: 'locale', ariaLabel: words().language });
  language.append(
    ...languages().map((value) =>
      make('option', { value, selected: value === document.documentElement.lang }, value.toUpperCase()),
    ),
  );
  language.onchange = () => goTo('locale', language.value);
  byId('identity').replaceChildren(
    words().youAre,
    make('div', { className: 'players' }, ...players),
    crowdMenu(),
    language,
  );
  for (const chosen of document.querySelectorAll('.player[aria-pressed=true], [aria-current=true]'))
    chosen.scrollIntoView({ inline: 'nearest' });
}

showFrame();
watch((state) =>
  keepingFocus(() => {
    const place = JSON.stringify([state.user, state.channel, state.channels, locale()]);
    if (place !== shownPlace) showPlace(state);
    shownPlace = place;
    showMessages(state);
    watchPads(state);
    showComposer(state);
  }),
);

document.addEventListener('keydown', (event) => {
  const typing = event.target instanceof Element && event.target.closest('input, select, form') !== null;
  if (typing || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  if (pressPad(event.code)) event.preventDefault();
});

setInterval(tickTimes, 1000);
