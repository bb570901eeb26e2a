import type { OptionalKey, RequiredKey } from './config.js';

/** Something wrong with a file, as data. `line` is absent for what came from elsewhere, such as a flag. */
export type Problem = {
  readonly line?: number | undefined;
  /** What the game goes without because of it. */
  readonly dropped?: readonly string[] | undefined;
} & (
  | { readonly code: 'notIni'; readonly key?: undefined }
  | { readonly code: 'unreadable'; readonly key: 'title' }
  | { readonly code: 'noEquals'; readonly key: OptionalKey; readonly value: string }
  | { readonly code: 'misspelt'; readonly key: OptionalKey; readonly written: string }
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
  | {
      readonly code: 'unusable';
      readonly key: OptionalKey;
      readonly value: string;
      readonly meant?: string | undefined;
    }
  | { readonly code: 'mapDiffers'; readonly key: RequiredKey; readonly value: string; readonly drawn: number }
  | { readonly code: 'besideMap'; readonly key: OptionalKey }
  | { readonly code: 'noExits'; readonly key: 'supplies' }
  | { readonly code: 'noRoom'; readonly key: OptionalKey; readonly things: number; readonly cells: number }
  | { readonly code: 'tooFewSupplies'; readonly key: 'needed'; readonly needed: number; readonly supplies: number }
  | { readonly code: 'tooManyRunners'; readonly key: 'runners'; readonly runners: number; readonly most: number }
  | MapProblem
);

/** Something wrong with a drawn map. Rows and columns count from 1. */
export type MapProblem = { readonly key: 'map' } & (
  | { readonly code: 'noSection' | 'twoLevels' | 'blankCells' | 'notARow' | 'rowKey' | 'noExitDrawn' | 'rowUnnumbered' }
  | { readonly code: 'rowMissing' | 'rowEmpty'; readonly row: number }
  | { readonly code: 'rowTwice'; readonly row: number; readonly firstLine: number }
  | { readonly code: 'ragged'; readonly row: number; readonly cells: number; readonly width: number }
  | { readonly code: 'unknownMark'; readonly row: number; readonly column: number; readonly mark: string }
  | { readonly code: 'moreAlike'; readonly count: number }
  | { readonly code: 'tooLittleFloor'; readonly agents: number; readonly floor: number }
  | { readonly code: 'mapOverLimit'; readonly of: 'cells' | 'agents'; readonly value: number; readonly most: number }
  | { readonly code: 'unreachable'; readonly goal: 'supply' | 'exit'; readonly row: number; readonly column: number }
);
