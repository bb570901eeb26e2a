import { type Answer, type Interactions, Kind } from './discord/interactions.js';
import type { Messages } from './discord/messages.js';
import type { FormBody } from './discord/schemas.js';
import { wireAttachment, wireChannel, wireRole, wireUser } from './discord/wire.js';
import { contextOf, installOf } from './places.js';
import { BOT, type Message, type State, type User } from './state.js';

const Option = { user: 6, attachment: 11 } as const;
const Component = { button: 2, textInput: 4, roleMenu: 6, channelMenu: 8, label: 18 } as const;
const UPLOAD_LIFE = 60_000;

export interface FileOption {
  readonly name: string;
  readonly data: Uint8Array;
  /** A size to claim in place of the true one. */
  readonly size?: number;
}
export type OptionValue = string | number | boolean | FileOption;

/** Thrown for what Discord's own app would not let anybody do. */
export class Impossible extends Error {}

export interface Surroundings {
  readonly state: State;
  readonly messages: Messages;
  readonly interactions: Interactions;
  readonly users: readonly User[];
  readonly origin: string;
}

/** Someone using Discord in one channel. The page and the tests both act through this. */
export class Person {
  constructor(
    private readonly discord: Surroundings,
    readonly user: User,
    readonly channel: string,
  ) {}

  sees(): Message[] {
    return this.discord.state.visible(this.channel, this.user.id);
  }

  say(content: string): void {
    this.discord.messages.add(
      this.channel,
      { body: { content }, uploads: new Map() },
      { author: { id: this.user.id, name: this.user.name } },
    );
  }

  /** Runs a slash command such as `ping now`. With `focused`, asks for that option's suggestions instead. */
  command(line: string, values: Readonly<Record<string, OptionValue>> = {}, focused?: string): Promise<Answer> {
    const { state, interactions, users, origin } = this.discord;
    const [name, subname] = line.split(' ');
    const command = state.commands.find((known) => known.name === name);
    const subcommand = command?.options.find((option) => option.name === subname);
    if (!command || !subcommand) throw new Impossible(`The bot has not registered /${line}.`);
    const channel = state.channel(this.channel);
    const offered =
      command.integration_types.includes(installOf(state, channel)) &&
      (command.contexts?.includes(contextOf(channel)) ?? true);
    if (!offered) throw new Impossible(`/${line} is not offered here.`);
    const resolved: Record<'attachments' | 'users', Record<string, object>> = { attachments: {}, users: {} };
    const options = Object.entries(values).map(([option, value]) => {
      const { type, choices } = subcommand.options.find((known) => known.name === option) ?? {};
      const fits =
        type &&
        (type === Option.attachment) === (typeof value === 'object') &&
        (choices?.some((choice) => choice.value === value) ?? true);
      if (!fits) throw new Impossible(`/${line} does not take that as ${option}.`);
      const user = type === Option.user ? users.find(({ id }) => id === value) : undefined;
      if (user) resolved.users[user.id] = wireUser(user);
      if (typeof value !== 'object') return { name: option, type, value, focused: option === focused || undefined };
      const attachment = state.addFile(value.name, value.data);
      setTimeout(() => state.removeFile(attachment.id), UPLOAD_LIFE).unref();
      resolved.attachments[attachment.id] = wireAttachment(
        { ...attachment, size: value.size ?? attachment.size },
        origin,
      );
      return { name: option, type, value: attachment.id };
    });
    return interactions.start({
      ...this.whereabouts,
      kind: focused ? Kind.autocomplete : Kind.command,
      command: `${this.user.name} used /${line}`,
      data: { id: BOT.id, type: 1, name, resolved, options: [{ type: 1, name: subname, options }] },
    });
  }

  /** Presses a button, or with `values` chooses from a menu. The message may have changed since it was seen. */
  press(message: Message, customId: string, values?: readonly string[]): Promise<Answer> {
    const { state, interactions } = this.discord;
    if ((message.onlyFor ?? this.user.id) !== this.user.id) throw new Impossible('That message is somebody else’s.');
    const component = message.components
      .flatMap((row) => [...row.components])
      .find((known) => known.custom_id === customId);
    const type = component?.type ?? (values ? 3 : Component.button);
    const channels =
      type === Component.channelMenu ? values?.map((id) => [id, wireChannel(state.channel(id))]) : undefined;
    const roles = type === Component.roleMenu ? values?.map((id) => [id, this.role(id)]) : undefined;
    const data = {
      custom_id: customId,
      component_type: type,
      values,
      resolved: roles ? { roles: Object.fromEntries(roles) } : channels && { channels: Object.fromEntries(channels) },
    };
    return interactions.start({ ...this.whereabouts, kind: Kind.component, message, data });
  }

  /** Sends a form that a press on `message` opened, with a value for each of its fields. */
  submit(message: Message | undefined, form: FormBody, values: readonly string[]): Promise<Answer> {
    const components = form.components.map(({ component }, index) => ({
      type: Component.label,
      component: { type: Component.textInput, custom_id: component.custom_id, value: values[index] ?? '' },
    }));
    return this.discord.interactions.start({
      ...this.whereabouts,
      kind: Kind.form,
      message,
      data: { custom_id: form.custom_id, components },
    });
  }

  private role(id: string): object {
    const { state } = this.discord;
    const role = state.rolesOf(state.channel(this.channel).server).find((known) => known.id === id);
    if (!role) throw new Impossible(`There is no role ${id} here.`);
    return wireRole(role);
  }

  private get whereabouts(): { user: User; channel: string } {
    return { user: this.user, channel: this.channel };
  }
}
