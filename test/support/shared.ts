import { join } from 'node:path';

/** The folder of other people's material that some checks use. Without it they are skipped. */
export const SHARED = process.env.ZOMBIES_SHARED;

export const shared = (path) => join(SHARED ?? '', path);
