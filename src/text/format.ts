/** Numbers in the style of one locale. */
export interface Formats {
  number(value: number, decimals?: number): string;
  /** A number with its noun: `1 turn`, `2 turns`. */
  counted(value: number, one: string, many?: string): string;
  /** Seconds, in the largest unit that divides them. */
  duration(seconds: number): string;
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

export function formatsFor(locale: string): Formats {
  // Making a formatter costs far more than using one.
  const formatters: Intl.NumberFormat[] = [];
  const number = (value: number, decimals = 0): string => {
    if (decimals === 0 && Math.abs(value) < 10_000) return String(Math.round(value));
    formatters[decimals] ??= new Intl.NumberFormat(locale, {
      minimumFractionDigits: decimals,
      maximumFractionDigits: decimals,
    });
    return formatters[decimals].format(value);
  };
  return {
    number,
    counted: (value, one, many = `${one}s`) => `${number(value)} ${value === 1 ? one : many}`,
    month: (time) => new Date(time).toLocaleDateString(locale, { month: 'long', year: 'numeric', timeZone: 'UTC' }),
    // 4 January 1970 was a Sunday.
    weekday: (day) =>
      new Date(Date.UTC(1970, 0, 4 + day)).toLocaleDateString(locale, { weekday: 'long', timeZone: 'UTC' }),
    duration(seconds) {
      const [unit, size] = UNITS.find(([, length]) => seconds % length === 0) ?? (['second', 1] as const);
      return (seconds / size).toLocaleString(locale, { style: 'unit', unit, unitDisplay: 'long' });
    },
  };
}

/** A command's or an option's name, and its description. */
export function entry(name: string, description: string): readonly [string, string] {
  return [name, description];
}
