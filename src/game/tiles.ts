// What a cell can be. What comes of heading for each is in rules.ts, and its art and words are in tables like this one.

/**
 * `mark` draws it, and the INI `key` lays so many out. An agent can stand on what is `walkable`, and play can turn what
 * is `passing` into floor. A tile's place here is its stored code, so a new one goes last.
 */
export const TILE_TABLE = {
  floor: { mark: '.', key: undefined, walkable: true, passing: false },
  wall: { mark: '#', key: 'walls', walkable: false, passing: false },
  supply: { mark: '*', key: 'supplies', walkable: true, passing: true },
  exit: { mark: 'E', key: 'exits', walkable: false, passing: false },
  pit: { mark: 'O', key: 'pits', walkable: false, passing: true },
  crate: { mark: 'C', key: 'crates', walkable: false, passing: true },
} as const;

/** What a cell is, whoever stands on it. */
export type Tile = keyof typeof TILE_TABLE;
/** Any tile but floor. */
export type Feature = Exclude<Tile, 'floor'>;

export const TILES = Object.keys(TILE_TABLE).filter((name): name is Tile => name in TILE_TABLE);
export const FEATURES = TILES.filter((tile): tile is Feature => tile !== 'floor');
export const LAYOUT_KEYS = FEATURES.map((tile) => TILE_TABLE[tile].key);

/** Whether an agent could ever stand there. */
export function mayOpen(tile: Tile): boolean {
  return TILE_TABLE[tile].walkable || TILE_TABLE[tile].passing;
}

export const PIECES = ['pit', 'crate', 'runner'] as const;
/** What a puzzle can be about, besides walls. */
export type Piece = (typeof PIECES)[number];
