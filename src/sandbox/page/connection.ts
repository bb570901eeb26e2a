import { byId } from './dom.js';
import type { PageAct, PageAnswer, PageState } from './protocol.js';

// Who and where we are is in the address, so that each tab can be a different player.
const place = new URLSearchParams(location.search);
let events: EventSource | undefined;
let show: (state: PageState) => void = () => undefined;

export function notify(text: string | undefined): void {
  Object.assign(byId('notice'), { textContent: text ?? '', hidden: !text });
}

export function locale(): string {
  return place.get('locale') ?? 'en-US';
}

export function watch(onState = show): void {
  show = onState;
  events?.close();
  events = new EventSource(`/events?${place}`);
  events.onopen = () => notify(undefined);
  events.onerror = () => notify('The sandbox is not running. This page reconnects when it is back.');
  events.onmessage = ({ data }: MessageEvent<string>) => show(JSON.parse(data));
}

export function goTo(key: 'user' | 'channel' | 'locale', value: string): void {
  place.set(key, value);
  history.replaceState(null, '', `?${place}`);
  watch();
}

export async function send(act: PageAct, files: ReadonlyMap<string, File> = new Map()): Promise<PageAnswer> {
  const body = new FormData();
  body.set('payload_json', JSON.stringify(act));
  for (const [name, file] of files) body.set(`files[${name}]`, file);
  const answer: PageAnswer = await fetch(`/act?${place}`, { method: 'POST', body }).then(
    (response) =>
      response.ok
        ? response.json()
        : { error: response.status === 413 ? 'That file is too large.' : 'That did not work.' },
    () => ({ error: 'The sandbox is not running.' }),
  );
  notify(answer.error);
  return answer;
}
