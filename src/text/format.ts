/** Numbers, lists and dates in the style of one language. */
export interface Formats {
  number(value: number, decimals?: number): string;
  /** With the language's word for "and" or "or" before the last. */
  list(items: readonly string[], type?: 'conjunction' | 'disjunction'): string;
  /** Seconds, in the largest unit that divides them. */
  duration(seconds: number): string;
  /** The day and month of a time, in UTC. */
  date(time: number): string;
  /** The month and year of a time, in UTC. */
  month(time: number): string;
  /** A day of the week, counted from Sunday. */
  weekday(day: number): string;
}

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

const DATES = {
  date: { day: 'numeric', month: 'short' },
  month: { month: 'long', year: 'numeric' },
  weekday: { weekday: 'long' },
} as const;

/** Making a formatter costs far more than using one. */
export function cached<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<Key, Value>();
  return (key) => {
    const value = made.get(key) ?? make(key);
    made.set(key, value);
    return value;
  };
}

export function numberFormat(language: string, decimals = 0): Intl.NumberFormat {
  return new Intl.NumberFormat(language, {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
    useGrouping: 'min2',
  });
}

export function formatsFor(language: string): Formats {
  const numbers = cached((decimals: number) => numberFormat(language, decimals));
  const lists = cached((type: Intl.ListFormatType) => new Intl.ListFormat(language, { type }));
  const units = cached((unit: string) => new Intl.NumberFormat(language, { style: 'unit', unit, unitDisplay: 'long' }));
  const dates = cached(
    (part: keyof typeof DATES) => new Intl.DateTimeFormat(language, { ...DATES[part], timeZone: 'UTC' }),
  );
  return {
    number: (value, decimals = 0) => numbers(decimals).format(value),
    list: (items, type = 'conjunction') => lists(type).format(items),
    date: (time) => dates('date').format(time),
    month: (time) => dates('month').format(time),
    // 4 January 1970 was a Sunday.
    weekday: (day) => dates('weekday').format(Date.UTC(1970, 0, 4 + day)),
    duration(seconds) {
      const [unit, size] = UNITS.find(([, length]) => seconds % length === 0) ?? (['second', 1] as const);
      return units(unit).format(seconds / size);
    },
  };
}
