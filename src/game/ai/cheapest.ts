/** The option that costs least. Of equals, the first. */
export function cheapest<Option>(options: readonly Option[], costOf: (option: Option) => number): Option {
  let best: { option: Option; cost: number } | undefined;
  for (const option of options) {
    const cost = costOf(option);
    if (!best || cost < best.cost) best = { option, cost };
  }
  if (!best) throw new RangeError('There is nothing to choose from.');
  return best.option;
}
