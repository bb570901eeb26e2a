export const percent = (share, decimals = 0) => `${(100 * share).toFixed(decimals)}%`;

/** A Markdown table, ready for the docs. */
export function printTable(head, rows) {
  for (const row of [head, head.map(() => '---'), ...rows]) console.log(`| ${row.join(' | ')} |`);
  console.log();
}

export function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))];
}

export const whole = (value) => Math.round(value).toLocaleString('en');
export const times = (ratio) => `${ratio < 3 ? ratio.toFixed(2) : ratio < 10 ? ratio.toFixed(1) : whole(ratio)}×`;

export function row(work, ours, baseline, ratio, target, met) {
  console.log(`| ${[work, ours, baseline, ratio, target, met ? 'yes' : '**no**'].join(' | ')} |`);
}
