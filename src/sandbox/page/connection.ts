import { byId } from './dom.js';
import { showForm } from './form.js';
import type { PageAct, PageAnswer, PageState } from './protocol.js';
import { readWording, type Wording, type Words } from './words.js';

// Who and where we are is in the address, so that each tab can be a different player.
const place = new URLSearchParams(location.search);
if (!place.has('locale')) place.set('locale', navigator.language);
let wording = await fetchWording();
let events: EventSource | undefined;
let show: (state: PageState) => void = () => undefined;

export function notify(text: string | undefined): void {
  Object.assign(byId('notice'), { textContent: text ?? '', hidden: !text });
}

export function locale(): string {
  return place.get('locale') ?? 'en-US';
}

export function words(): Words {
  return wording.words;
}

export function languages(): readonly string[] {
  return wording.languages;
}

async function fetchWording(): Promise<Wording> {
  return readWording(await (await fetch(`/words?${place}`)).text());
}

export function watch(onState = show): void {
  show = onState;
  events?.close();
  events = new EventSource(`/events?${place}`);
  events.onopen = () => notify(undefined);
  events.onerror = () => notify(words().errors.reconnecting);
  events.onmessage = ({ data }: MessageEvent<string>) => show(JSON.parse(data));
}

export async function goTo(key: 'user' | 'channel' | 'locale', value: string): Promise<void> {
  place.set(key, value);
  history.replaceState(null, '', `?${place}`);
  if (key === 'locale') wording = await fetchWording().catch(() => wording);
  watch();
}

export async function send(act: PageAct, files: ReadonlyMap<string, File> = new Map()): Promise<PageAnswer> {
  const body = new FormData();
  body.set('payload_json', JSON.stringify(act));
  for (const [name, file] of files) body.set(`files[${name}]`, file);
  const answer: PageAnswer = await fetch(`/act?${place}`, { method: 'POST', body }).then(
    (response) => (response.ok ? response.json() : { error: response.status === 413 ? 'tooLarge' : 'failed' }),
    () => ({ error: 'stopped' }),
  );
  notify(answer.error && words().errors[answer.error]);
  if (answer.form) showForm(answer.form, words(), (values) => send({ act: 'submit', values }));
  return answer;
}
