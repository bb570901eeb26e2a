import type { APIApplicationCommandBasicOption, ChatInputCommandInteraction } from 'discord.js';
import type { Catalogue } from '../../text/index.js';
import type { Context } from '../context.js';
import type { Route } from '../messages/custom-id.js';

export type CommandName = keyof Catalogue['commands'];
export type OptionName = keyof Catalogue['options'];
export type CommandOptions = ChatInputCommandInteraction['options'];

export interface CommandOption {
  readonly name: OptionName;
  readonly type: APIApplicationCommandBasicOption['type'];
  /** Each choice's value, and its name in a language. */
  readonly choices?: readonly (readonly [value: string, name: (t: Catalogue) => string])[];
  readonly min_value?: number;
  readonly autocomplete?: boolean;
}

/** A subcommand of `/zombies`. Its words are in the catalogues, under its name. */
export interface SlashCommand {
  readonly name: CommandName;
  readonly options?: readonly CommandOption[];
  /** Who is likely to see the answer, in case it has to be deferred. */
  readonly audience: 'public' | 'private';
  /** Works in channels where games are not allowed. */
  readonly anywhere?: boolean;
  run(context: Context, options: CommandOptions): Promise<unknown>;
}

/** A button, a menu or a form that was used. */
export interface Press extends Route {
  /** What was chosen or typed. */
  readonly values: readonly string[];
  readonly message: string | undefined;
  /** What that message says. */
  readonly content: string;
  /** The message is private. */
  readonly hidden: boolean;
  /** The ids of the message's files. */
  readonly attachments: readonly string[];
  /** For a role that was chosen: whether the person may mention it, and whether the bot may. */
  readonly mentionable?: { readonly byPerson: boolean; readonly byBot: boolean } | undefined;
  readonly fileLimit: number;
}

export type Handler = (context: Context, press: Press) => Promise<unknown>;
export type Handlers = Readonly<Record<Route['action'], Handler>>;

/** The choices of an option, from a list of values. */
export function choicesOf<Value extends string>(
  values: readonly Value[],
  name: (t: Catalogue, value: Value) => string,
): NonNullable<CommandOption['choices']> {
  return values.map((value) => [value, (t) => name(t, value)]);
}

/** Outside text as one of some known values. */
export function pick<Value extends string>(
  values: readonly Value[],
  text: string | null | undefined,
): Value | undefined {
  return values.find((value) => value === text);
}
