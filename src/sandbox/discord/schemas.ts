import { z } from 'zod';
import { Refused } from './errors.js';

// Discord's documented limits on what a bot may send.

const customId = z.string().min(1).max(100);
const emoji = z.object({ name: z.string().regex(/^\p{Extended_Pictographic}/u) }).nullish();
const distinct = (values: readonly unknown[]): boolean => new Set(values).size === values.length;

const buttonSchema = z
  .object({
    type: z.literal(2),
    custom_id: customId,
    style: z.int().min(1).max(4),
    label: z.string().min(1).max(80).optional(),
    emoji,
    disabled: z.boolean().optional(),
  })
  .refine((button) => button.label || button.emoji, 'a button needs a label or an emoji');

const menuFields = {
  custom_id: customId,
  placeholder: z.string().max(150).optional(),
  min_values: z.int().min(0).max(25).optional(),
  max_values: z.int().min(1).max(25).optional(),
};
const short = z.string().min(1).max(100);
const choiceSchema = z.object({
  label: short,
  value: short,
  description: short.optional(),
  default: z.boolean().optional(),
});
const menuSchema = z.discriminatedUnion('type', [
  z.object({
    ...menuFields,
    type: z.literal(3),
    options: z
      .array(choiceSchema)
      .min(1)
      .max(25)
      .refine((options) => distinct(options.map(({ value }) => value)), 'option values must differ'),
  }),
  z
    .object({
      ...menuFields,
      type: z.literal(6),
      default_values: z.array(z.object({ id: z.string().regex(/^\d+$/), type: z.literal('role') })).optional(),
    })
    .refine(
      ({ default_values: { length } = [], min_values: least = 1, max_values: most = 1 }) =>
        length === 0 || (length >= least && length <= most),
      'the number of default_values must be between min_values and max_values',
    ),
  z.object({
    ...menuFields,
    type: z.literal(8),
    default_values: z.array(z.object({ id: z.string(), type: z.literal('channel') })).optional(),
  }),
]);

export const rowsSchema = z
  .array(
    z.object({ type: z.literal(1), components: z.union([z.array(buttonSchema).min(1).max(5), z.tuple([menuSchema])]) }),
  )
  .max(5)
  .refine(
    (rows) => distinct(rows.flatMap((row) => row.components.map((component) => component.custom_id))),
    'custom_id must be unique',
  );

export const messageBodySchema = z.object({
  content: z.string().max(2000).optional(),
  components: rowsSchema.optional(),
  embeds: z.array(z.never('the sandbox does not show embeds')).optional(),
  attachments: z
    .array(z.object({ id: z.coerce.string(), description: z.string().max(1024).optional() }))
    .max(10)
    .optional(),
  allowed_mentions: z
    .object({
      parse: z.array(z.enum(['users', 'roles', 'everyone'])).default([]),
      users: z.array(z.string()).max(100).default([]),
      roles: z.array(z.string()).max(100).default([]),
    })
    .refine(
      ({ parse, roles }) => !parse.includes('roles') || roles.length === 0,
      'roles and parse: ["roles"] exclude each other',
    )
    .refine(
      ({ parse, users }) => !parse.includes('users') || users.length === 0,
      'users and parse: ["users"] exclude each other',
    )
    .optional(),
  flags: z.int().optional(),
  nonce: z.coerce.string().max(25).optional(),
  enforce_nonce: z.boolean().optional(),
});
export type MessageBody = z.infer<typeof messageBodySchema>;

export const formSchema = z.object({
  custom_id: customId,
  title: z.string().min(1).max(45),
  components: z
    .array(
      z.object({
        type: z.literal(18),
        label: z.string().min(1).max(45),
        description: z.string().max(100).optional(),
        component: z.object({
          type: z.literal(4),
          style: z.literal([1, 2]),
          custom_id: customId,
          max_length: z.int().min(1).max(4000).optional(),
          required: z.boolean().optional(),
          value: z.string().max(4000).optional(),
        }),
      }),
    )
    .min(1)
    .max(5),
});
export type FormBody = z.infer<typeof formSchema>;

export const suggestionsSchema = z.object({ choices: z.array(z.object({ name: short, value: short })).max(25) });

const commandName = z
  .string()
  .regex(/^[-_'\p{L}\p{N}]{1,32}$/u)
  .refine((name) => name === name.toLowerCase(), 'names are lower case');
const described = {
  name: commandName,
  name_localizations: z.record(z.string(), commandName).optional(),
  description: short,
  description_localizations: z.record(z.string(), short).optional(),
};
const optionSchema = z.object({
  ...described,
  type: z.int().min(3).max(11),
  required: z.boolean().optional(),
  autocomplete: z.boolean().optional(),
  choices: z
    .array(z.object({ name: short, name_localizations: z.record(z.string(), short).optional(), value: short }))
    .max(25)
    .optional(),
});
const subcommandSchema = z.object({
  ...described,
  type: z.literal(1),
  options: z.array(optionSchema).max(25).default([]),
});

export const CommandType = { slash: 1, entryPoint: 4 } as const;
export const Install = { server: 0, user: 1 } as const;

export const commandSchema = z.object({
  ...described,
  type: z.enum(CommandType).default(CommandType.slash),
  /** Without it, the command is offered in every context. */
  contexts: z.array(z.int().min(0).max(2)).min(1).optional(),
  integration_types: z.array(z.int().min(0).max(1)).min(1).default([Install.server]),
  options: z.array(subcommandSchema).max(25).default([]),
});
export type Command = z.infer<typeof commandSchema>;
export const commandsSchema = z.array(commandSchema).max(100);

export const threadSchema = z.object({ name: short });

/** Reads a request's body, or refuses it as Discord does. */
export function checked<Body>(schema: z.ZodType<Body>, body: unknown): Body {
  const result = schema.safeParse(body);
  if (!result.success) throw new Refused('invalidBody', z.prettifyError(result.error));
  return result.data;
}
