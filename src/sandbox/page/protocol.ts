// What the sandbox and its page say to each other.

export interface PageButton {
  readonly id: string;
  readonly style: number;
  readonly label: string | undefined;
  readonly emoji: string | undefined;
  readonly disabled: boolean;
}

export interface PageMenu {
  readonly id: string;
  readonly placeholder: string;
  /** It may be left with nothing chosen. */
  readonly optional: boolean;
  readonly multiple: boolean;
  readonly options: readonly { readonly label: string; readonly value: string; readonly selected: boolean }[];
}

export interface PageMessage {
  readonly id: string;
  readonly edits: number;
  readonly author: string;
  readonly fromBot: boolean;
  /** Who ran which command, above a reply. */
  readonly used: { readonly person: string; readonly command: string } | undefined;
  readonly postedAt: number;
  readonly content: string;
  readonly hidden: boolean;
  readonly loading: boolean;
  /** The people whom its posting notified. */
  readonly notified: readonly string[];
  readonly files: readonly { readonly url: string; readonly name: string; readonly description: string }[];
  readonly rows: readonly ({ readonly buttons: readonly PageButton[] } | { readonly menu: PageMenu })[];
}

export interface PageOption {
  readonly name: string;
  readonly label: string;
  readonly description: string;
  readonly type: 'text' | 'number' | 'boolean' | 'file';
  readonly suggests: boolean;
  readonly choices: readonly { readonly name: string; readonly value: string }[] | undefined;
}

export interface PageCommand {
  readonly line: string;
  readonly label: string;
  readonly description: string;
  readonly options: readonly PageOption[];
}

export interface Named {
  readonly id: string;
  readonly name: string;
}

export interface PageState {
  readonly user: string;
  readonly channel: string;
  readonly users: readonly Named[];
  readonly channels: readonly (Named & { readonly kind: 'text' | 'thread' | 'dm' | 'group' })[];
  readonly roles: readonly Named[];
  readonly commands: readonly PageCommand[];
  readonly examples: readonly string[];
  readonly messages: readonly PageMessage[];
}

export interface PageForm {
  readonly title: string;
  readonly fields: readonly {
    readonly label: string;
    readonly description: string;
    readonly paragraph: boolean;
    readonly value: string;
    readonly length: number;
    readonly required: boolean;
  }[];
}

export type PageValues = Record<string, string | number | boolean | { example: string }>;

export type PageAct =
  | { readonly act: 'say'; readonly text: string }
  | {
      readonly act: 'command';
      readonly line: string;
      readonly values: PageValues;
      readonly focused?: string | undefined;
    }
  | {
      readonly act: 'press';
      readonly message: string;
      readonly id: string;
      readonly values?: readonly string[] | undefined;
    }
  | { readonly act: 'crowd'; readonly message: string; readonly id: string; readonly size: number }
  | { readonly act: 'submit'; readonly values: readonly string[] }
  | { readonly act: 'dismiss'; readonly message: string };

/** The page has the words for each. */
export type PageError =
  'reconnecting' | 'stopped' | 'tooLarge' | 'failed' | 'gone' | 'noExample' | 'noResponse' | 'impossible';

export interface PageAnswer {
  readonly error?: PageError | undefined;
  readonly form?: PageForm | undefined;
  readonly choices?: readonly { readonly name: string; readonly value: string }[] | undefined;
}
