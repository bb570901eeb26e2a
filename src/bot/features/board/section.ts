import type { Line, Row } from '../../messages/message.js';
import type { PictureOptions } from '../../messages/pictures.js';

/** The part of a board that differs from one phase to another. */
export interface Section {
  readonly lines: readonly Line[];
  readonly rows: readonly Row[];
  readonly picture?: PictureOptions;
}
