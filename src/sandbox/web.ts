import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { basename, extname } from 'node:path';
import { z } from 'zod';
import { bringCrowd, crowdOf } from './crowd.js';
import { Refused } from './discord/errors.js';
import type { Answer } from './discord/interactions.js';
import type { Uploads } from './discord/messages.js';
import { checked, type FormBody } from './discord/schemas.js';
import { readBody, sendJson } from './http.js';
import type { PageAct, PageAnswer, PageValues } from './page/protocol.js';
import { channelsOf, pageState } from './page-state.js';
import { wordingFor } from './page-words.js';
import { Impossible, type OptionValue, Person, type Surroundings } from './person.js';
import type { Message } from './state.js';

/** The built page, also when the sandbox runs from source. */
const PAGE = new URL('../../dist/sandbox/page/', import.meta.url);
const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css',
  '.js': 'text/javascript',
};

/** A crowd spreads its presses over at least two seconds, and a large one over more. */
const CROWD_WAIT = { least: 2000, each: 16 };

const actSchema: z.ZodType<PageAct> = z.discriminatedUnion('act', [
  z.object({ act: z.literal('say'), text: z.string().min(1).max(2000) }),
  z.object({
    act: z.literal('command'),
    line: z.string(),
    values: z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.object({ example: z.string() })])),
    focused: z.string().optional(),
  }),
  z.object({ act: z.literal('press'), message: z.string(), id: z.string(), values: z.array(z.string()).optional() }),
  z.object({ act: z.literal('crowd'), message: z.string(), id: z.string(), size: z.int().min(1).max(1000) }),
  z.object({ act: z.literal('submit'), values: z.array(z.string()) }),
  z.object({ act: z.literal('dismiss'), message: z.string() }),
]);

export interface WebParts extends Surroundings {
  readonly botName: string;
  /** Files that the page offers to attach. */
  readonly examples: readonly string[];
}

/** Serves the page: its files, a stream of what its user sees, and what they do. */
export class Web {
  /** Sends home the crowd that the page last brought. */
  dismissCrowd = (): void => undefined;
  private readonly openForms = new Map<string, { form: FormBody; message: Message | undefined }>();

  constructor(private readonly discord: WebParts) {}

  async serve(request: IncomingMessage, response: ServerResponse, url: URL): Promise<void> {
    if (url.pathname === '/events') return this.stream(response, this.personAt(url));
    if (url.pathname === '/act' && request.method === 'POST') {
      if (request.headers.origin !== url.origin) throw new Refused('missingAccess');
      const { body, uploads } = await readBody(request);
      const answer = await this.act(this.personAt(url), checked(actSchema, body), uploads).catch(
        (error: unknown): PageAnswer => {
          if (error instanceof Impossible) return { error: 'impossible' };
          throw error;
        },
      );
      return sendJson(response, 200, answer);
    }
    if (url.pathname === '/words') return sendJson(response, 200, wordingFor(url.searchParams.get('locale') ?? ''));
    const name = url.pathname === '/' ? 'index.html' : url.pathname.slice(1);
    const type = /^[a-z]+\.[a-z]+$/.test(name) ? TYPES[extname(name)] : undefined;
    const file = type && (await readFile(new URL(name, PAGE)).catch(() => undefined));
    if (!file) throw new Refused('noRoute');
    response.writeHead(200, { 'content-type': type, 'cache-control': 'no-cache' }).end(file);
  }

  /** An unknown user or channel falls back to the first, so that an old address still opens. */
  private personAt({ searchParams }: URL): Person {
    const { users, state } = this.discord;
    const user = users.find(({ id }) => id === searchParams.get('user')) ?? users[0];
    const channels = user ? channelsOf(state, user) : [];
    const wanted = state.channels.get(searchParams.get('channel') ?? '');
    const channel = channels.find((known) => known === wanted || (known.recipient && wanted?.recipient)) ?? channels[0];
    if (!user || !channel) throw new Refused('unknownChannel');
    return new Person(this.discord, { ...user, locale: searchParams.get('locale') ?? undefined }, channel.id);
  }

  private stream(response: ServerResponse, person: Person): void {
    const { state, users, botName, examples } = this.discord;
    const send = (changed?: Message): void => {
      if ((changed?.onlyFor ?? person.user.id) !== person.user.id) return;
      response.write(
        `data: ${JSON.stringify(
          pageState(
            state,
            users,
            person,
            botName,
            examples.map((path) => basename(path)),
          ),
        )}\n\n`,
      );
    };
    response.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-store' }).write('retry: 500\n');
    state.listeners.add(send);
    response.on('close', () => state.listeners.delete(send));
    send();
  }

  private async act(person: Person, act: PageAct, uploads: Uploads): Promise<PageAnswer> {
    const message = 'message' in act ? person.sees().find(({ id }) => id === act.message) : undefined;
    const open = this.openForms.get(person.user.id);
    // The page's language stands for the server's too, so that boards follow it.
    for (const server of this.discord.state.servers.values()) server.locale = person.user.locale ?? 'en-US';
    let answer: Answer | undefined;
    if (act.act === 'say') person.say(act.text);
    else if (act.act === 'command') {
      const values = await this.optionValues(act.values, uploads);
      if (!values) return { error: 'noExample' };
      answer = await person.command(act.line, values, act.focused);
    } else if (act.act === 'submit' && open) answer = await person.submit(open.message, open.form, act.values);
    else if (act.act === 'press' && message) answer = await person.press(message, act.id, act.values);
    else if (act.act === 'crowd' && message) this.bringCrowd(message, act.id, act.size);
    else if (message) this.discord.messages.delete(message);
    else return { error: 'gone' };

    if (answer?.form) this.openForms.set(person.user.id, { form: answer.form, message });
    const fields = answer?.form?.components.map(
      ({ label, description = '', component: { style, value = '', max_length: length = 4000, required = true } }) => ({
        label,
        description,
        paragraph: style === 2,
        value,
        length,
        required,
      }),
    );
    return {
      error: answer?.acknowledged === false ? 'noResponse' : undefined,
      form: answer?.form && fields && { title: answer.form.title, fields },
      choices: answer?.choices,
    };
  }

  private bringCrowd(message: Message, button: string, size: number): void {
    if (message.onlyFor) throw new Impossible('A crowd can’t see a private message.');
    const { state } = this.discord;
    const locale = state.serverOf(state.channel(message.channel))?.locale;
    const people = crowdOf(size).map((user) => new Person(this.discord, { ...user, locale }, message.channel));
    this.dismissCrowd();
    this.dismissCrowd = bringCrowd(state, people, message, button, CROWD_WAIT.least + size * CROWD_WAIT.each);
  }

  private async optionValues(given: PageValues, uploads: Uploads): Promise<Record<string, OptionValue> | undefined> {
    const values = new Map<string, OptionValue>(uploads);
    for (const [name, value] of Object.entries(given)) {
      const path =
        typeof value === 'object'
          ? this.discord.examples.find((known) => basename(known) === value.example)
          : undefined;
      if (typeof value !== 'object') values.set(name, value);
      else if (path) values.set(name, { name: value.example, data: await readFile(path) });
      else return undefined;
    }
    return Object.fromEntries(values);
  }
}
