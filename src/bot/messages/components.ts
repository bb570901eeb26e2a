import {
  type APIButtonComponentWithCustomId,
  type APIModalInteractionResponseCallbackData,
  ButtonStyle,
  type ChannelType,
  ComponentType,
  SelectMenuDefaultValueType,
  TextInputStyle,
} from 'discord.js';
import { customId } from './custom-id.js';
import { type Row, shorten } from './message.js';

export type Button = APIButtonComponentWithCustomId;
export type Form = APIModalInteractionResponseCallbackData;
type Target = Parameters<typeof customId>[0];

export interface ButtonOptions {
  readonly label?: string | undefined;
  readonly emoji?: string;
  readonly style?: Button['style'];
  readonly disabled?: boolean;
}

export function button(
  target: Target,
  { label, emoji, style = ButtonStyle.Secondary, disabled }: ButtonOptions,
): Button {
  return {
    type: ComponentType.Button,
    custom_id: customId(target),
    style,
    label,
    emoji: emoji ? { name: emoji } : undefined,
    disabled,
  };
}

export function row(...buttons: (Button | false | undefined)[]): Row {
  return { type: ComponentType.ActionRow, components: buttons.filter((found) => typeof found === 'object') };
}

export interface Choice {
  readonly label: string;
  readonly value: string;
  readonly description?: string;
  readonly default?: boolean;
}

export const MOST_CHOICES = 25;

export function menu(target: Target, placeholder: string, choices: readonly Choice[]): Row {
  if (choices.length === 0) return row();
  const options = choices.slice(0, MOST_CHOICES).map((choice) => ({
    ...choice,
    label: shorten(choice.label, 100),
    description: choice.description && shorten(choice.description, 100),
  }));
  return {
    type: ComponentType.ActionRow,
    components: [{ type: ComponentType.StringSelect, custom_id: customId(target), placeholder, options }],
  };
}

/** A menu of a server's channels. Choosing none is allowed. */
export function channelMenu(
  target: Target,
  placeholder: string,
  types: ChannelType[],
  most: number,
  chosen: readonly string[],
): Row {
  const default_values = chosen.map((id) => ({ id, type: SelectMenuDefaultValueType.Channel as const }));
  const common = { custom_id: customId(target), placeholder, required: false, min_values: 0, max_values: most };
  return {
    type: ComponentType.ActionRow,
    components: [{ ...common, type: ComponentType.ChannelSelect, channel_types: types, default_values }],
  };
}

export function roleMenu(target: Target, placeholder: string, chosen: string | undefined): Row {
  const default_values = chosen ? [{ id: chosen, type: SelectMenuDefaultValueType.Role as const }] : [];
  const common = { custom_id: customId(target), placeholder, required: false, min_values: 0, max_values: 1 };
  return { type: ComponentType.ActionRow, components: [{ ...common, type: ComponentType.RoleSelect, default_values }] };
}

export const FORM_FIELD = 'value';

/** A form with one box to fill in. */
export function form(
  target: Target,
  title: string,
  field: {
    label: string;
    description?: string;
    length: number;
    required: boolean;
    value?: string | undefined;
    paragraph?: boolean;
  },
): Form {
  const { label, description, length, required, value, paragraph } = field;
  return {
    custom_id: customId(target),
    title,
    components: [
      {
        type: ComponentType.Label,
        label,
        description,
        component: {
          type: ComponentType.TextInput,
          custom_id: FORM_FIELD,
          style: paragraph ? TextInputStyle.Paragraph : TextInputStyle.Short,
          max_length: length,
          required,
          value,
        },
      },
    ],
  };
}
