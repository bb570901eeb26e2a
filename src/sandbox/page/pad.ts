import { notify, words } from './connection.js';
import { byId } from './dom.js';
import type { PageMessage, PageState } from './protocol.js';

const PAD_KEYS = [
  [...'QWEASDZXC'].map((letter) => `Key${letter}`),
  [...'789456123'].map((digit) => `Numpad${digit}`),
].flat();

let messages: readonly PageMessage[] = [];
const hadPad = new Set<string>();
/** The finished messages that the user has since left behind, by clicking on an older one. */
const passed = new Set<string>();

function hasPad({ rows }: PageMessage): boolean {
  return (
    rows.length >= 3 &&
    rows
      .slice(0, 3)
      .every(
        (row) => 'buttons' in row && row.buttons.length >= 3 && row.buttons.slice(0, 3).every(({ emoji }) => emoji),
      )
  );
}

/** Whether keys that were meant for a message stop at it. After a reload, a public picture is the only sign left. */
function stopsKeys(message: PageMessage): boolean {
  const wasPlayed = hadPad.has(message.id) || (!message.hidden && message.files.length > 0);
  return wasPlayed && !hasPad(message) && !passed.has(message.id);
}

function buttonsOf({ id }: PageMessage): HTMLButtonElement[] {
  return [...byId(`m${id}`).querySelectorAll<HTMLButtonElement>('.control')];
}

function padInView(message: PageMessage): boolean {
  const middle = buttonsOf(message)[4]?.getBoundingClientRect();
  const view = byId('scroller').getBoundingClientRect();
  return middle !== undefined && middle.bottom > view.top && middle.top < view.bottom;
}

export function watchPads(state: PageState): void {
  messages = state.messages;
  for (const { id } of messages.filter(hasPad)) {
    hadPad.add(id);
    passed.delete(id);
  }
}

/** A click on a message with a pad shows that the user means it, whatever came after it. */
export function clicked(message: PageMessage): void {
  if (!hasPad(message)) return;
  const place = messages.findIndex(({ id }) => id === message.id);
  for (const { id } of messages.slice(place + 1).filter(stopsKeys)) passed.add(id);
}

/** Presses a key's button on the newest 3×3 pad in view, unless a newer message has finished. */
export function pressPad(code: string): boolean {
  const key = PAD_KEYS.indexOf(code);
  if (key < 0 || !messages.some(hasPad)) return false;
  const place = messages.findLastIndex((message) => hasPad(message) && padInView(message));
  const message = messages[place];
  if (!message) notify(words().padOutOfView);
  else if (messages.slice(place + 1).some(stopsKeys)) notify(words().padIsOlder);
  else buttonsOf(message)[key % 9]?.click();
  return true;
}
