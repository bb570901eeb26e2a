/** The sandbox's time, which a test can move by hand. */
export interface Time {
  now(): number;
  /** Calls back so many milliseconds later. Returns a function that cancels the call. */
  after(milliseconds: number, callback: () => void): () => void;
}

export const REAL_TIME: Time = {
  now: () => Date.now(),
  after(milliseconds, callback) {
    const timer = setTimeout(callback, milliseconds);
    return () => clearTimeout(timer);
  },
};
