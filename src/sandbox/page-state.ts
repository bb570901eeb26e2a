import type { Role } from './discord/roles.js';
import { attachmentPath } from './discord/wire.js';
import type { PageCommand, PageMessage, PageOption, PageState } from './page/protocol.js';
import type { Person } from './person.js';
import { BOT, type Channel, type Message, type State, type User } from './state.js';

const OPTION_TYPES: Readonly<Record<number, PageOption['type']>> = {
  4: 'number',
  5: 'boolean',
  10: 'number',
  11: 'file',
};
const USER_OPTION = 6;

export function channelsOf(state: State, user: User): Channel[] {
  return [...state.channels.values()].filter(({ recipient }) => (recipient ?? user.id) === user.id);
}

/** What one person's Discord shows. */
export function pageState(
  state: State,
  users: readonly User[],
  person: Person,
  botName: string,
  examples: readonly string[],
): PageState {
  const channels = channelsOf(state, person.user);
  const commands = pageCommands(state, users, person.user.locale ?? '');
  const roles = state.rolesOf(state.channels.get(person.channel)?.server);
  return {
    user: person.user.id,
    channel: person.channel,
    users: users.map(({ id, name }) => ({ id, name })),
    channels: channels.map(({ id, name, thread, recipient, group }) => ({
      id,
      name: recipient ? botName : name,
      kind: group ? 'group' : recipient ? 'dm' : thread ? 'thread' : 'text',
    })),
    roles,
    commands,
    examples,
    messages: person.sees().map((message) => pageMessage(message, commands, channels, roles, botName)),
  };
}

function pageCommands({ commands }: State, users: readonly User[], locale: string): PageCommand[] {
  const local = (translations: Readonly<Record<string, string>> | undefined): string | undefined =>
    Object.entries(translations ?? {}).find(([key]) => key.split('-')[0] === locale.split('-')[0])?.[1];
  const nameOf = (entry: { name: string; name_localizations?: Record<string, string> }): string =>
    local(entry.name_localizations) ?? entry.name;
  return commands.flatMap((command) =>
    command.options.map((sub) => ({
      line: `${command.name} ${sub.name}`,
      label: `/${nameOf(command)} ${nameOf(sub)}`,
      description: local(sub.description_localizations) ?? sub.description,
      options: sub.options.map((option) => ({
        name: option.name,
        label: nameOf(option),
        description: local(option.description_localizations) ?? option.description,
        type: OPTION_TYPES[option.type] ?? 'text',
        suggests: option.autocomplete ?? false,
        choices:
          option.type === USER_OPTION
            ? users.map(({ id, name }) => ({ name, value: id }))
            : option.choices?.map((choice) => ({ name: nameOf(choice), value: choice.value })),
      })),
    })),
  );
}

/** A message stores who used which command as an English sentence. The page says it in its own language. */
function usedIn({ command }: Message, commands: readonly PageCommand[]): PageMessage['used'] {
  const [, person, line] = /^(.*) used \/(.*)$/.exec(command ?? '') ?? [];
  if (person === undefined) return undefined;
  return { person, command: commands.find((known) => known.line === line)?.label ?? `/${line}` };
}

function pageMessage(
  message: Message,
  commands: readonly PageCommand[],
  channels: readonly Channel[],
  roles: readonly Role[],
  botName: string,
): PageMessage {
  const { id, edits, postedAt, content, loading, notified } = message;
  const fromBot = message.author.id === BOT.id;
  return {
    ...{ id, edits, postedAt, content, loading, notified, fromBot },
    used: usedIn(message, commands),
    author: fromBot ? botName : message.author.name,
    hidden: message.onlyFor !== undefined,
    files: message.attachments.map((file) => ({
      url: attachmentPath(file),
      name: file.filename,
      description: file.description ?? file.filename,
    })),
    rows: message.components.map(({ components }) => {
      const [first] = components;
      if (!first || first.type === 2) {
        const buttons = components.filter((component) => component.type === 2);
        return {
          buttons: buttons.map(({ custom_id, style, label, emoji, disabled = false }) => ({
            id: custom_id,
            style,
            label,
            emoji: emoji?.name,
            disabled,
          })),
        };
      }
      const options =
        first.type === 3
          ? first.options.map(({ label, value, description, default: selected = false }) => ({
              label: description ? `${label} (${description})` : label,
              value,
              selected,
            }))
          : (first.type === 6 ? roles : channels.filter(({ server, thread }) => server && !thread)).map((each) => ({
              label: `${first.type === 6 ? '@' : '#'}${each.name}`,
              value: each.id,
              selected: first.default_values?.some((chosen) => chosen.id === each.id) ?? false,
            }));
      return {
        menu: {
          id: first.custom_id,
          placeholder: first.placeholder ?? '',
          optional: first.min_values === 0,
          multiple: (first.max_values ?? 1) > 1,
          options,
        },
      };
    }),
  };
}
