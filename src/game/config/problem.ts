import type { OptionalKey, RequiredKey } from './config.js';

/** What a file turned out to be, when it is not an INI file. */
export type FileType =
  'picture' | 'archive' | 'word' | 'spreadsheet' | 'rtf' | 'pdf' | 'markup' | 'json' | 'binary' | 'empty';

/** Something wrong with a file, as data. `line` is absent for what came from elsewhere, such as a flag. */
export type Problem = { readonly line?: number | undefined } & (
  | { readonly code: 'notIni'; readonly key?: undefined; readonly type: FileType }
  | { readonly code: 'missing'; readonly key: RequiredKey; readonly nearMiss?: string | undefined }
  | { readonly code: 'noValue'; readonly key: RequiredKey }
  | { readonly code: 'notWhole'; readonly key: RequiredKey; readonly value: string }
  | { readonly code: 'tooSmall'; readonly key: RequiredKey; readonly value: string; readonly least: number }
  | {
      readonly code: 'twice';
      readonly key: string;
      readonly value: string;
      readonly firstValue: string;
      readonly firstLine?: number | undefined;
    }
  | {
      readonly code: 'tooManyPlayers';
      readonly key: RequiredKey;
      readonly value: number;
      readonly sideKey: RequiredKey;
      readonly most: number;
    }
  | { readonly code: 'overcrowded'; readonly key: RequiredKey; readonly agents: number; readonly cells: number }
  | {
      readonly code: 'overLimit';
      readonly key: RequiredKey;
      readonly of: 'cells' | 'agents';
      readonly value: number;
      readonly most: number;
    }
  | { readonly code: 'unusable'; readonly key: OptionalKey; readonly value: string }
);
