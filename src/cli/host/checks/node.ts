import type { Catalogue } from '../../../text/index.js';

/** Compiled with these releases' headers, better-sqlite3 12 aborts the process when its objects are collected. */
const BAD = { major: 24, first: 19, last: 23 };

/** What is wrong with this release of Node, if anything is. */
export function nodeProblem(t: Catalogue, version: string = process.versions.node): string | undefined {
  const { major, first, last } = BAD;
  const [release, minor = 0] = version.split('.').map(Number);
  const bad = release === major && minor >= first && minor <= last;
  return bad ? t.doctor.badNode({ version, first: `${major}.${first}`, last: `${major}.${last}` }) : undefined;
}
