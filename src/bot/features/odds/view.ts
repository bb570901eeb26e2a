import { type Odds, verdictOn } from '../../../analysis/odds.js';
import type { Catalogue } from '../../../text/index.js';
import type { Line } from '../../messages/message.js';

export function oddsLines(odds: Odds | undefined, t: Catalogue): Line[] {
  if (!odds) return [`🎲 ${t.odds.pending}`];
  if (odds.unknown) return [`🎲 ${t.odds.unknown}.`];
  const verdict = verdictOn(odds);
  return [`🎲 ${t.odds.summary(odds)}`, verdict && `⚠️ ${t.odds.verdicts[verdict]}`];
}
