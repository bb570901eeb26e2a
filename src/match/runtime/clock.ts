/** The only source of time for matches, so that tests can move it. */
export interface Clock {
  /** Milliseconds since 1970. It jumps when the system's clock is set. */
  now(): number;
  /** Whole milliseconds since some start, which never jump. */
  elapsed(): number;
  /** Calls back at a time, or at once if it has passed. Returns a function that cancels the call. */
  at(time: number, callback: () => void): () => void;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  elapsed: () => Math.round(performance.now()),
  at(time, callback) {
    const timer = setTimeout(callback, Math.max(0, time - Date.now()));
    return () => clearTimeout(timer);
  },
};
