/** A clock that moves only when told to. */
export class ManualClock {
  time = Date.parse('2026-03-10T12:00:00Z');
  timers = new Set();

  /** How far the system's clock has been set from the time that has really passed. */
  offset = 0;

  now = () => this.time + this.offset;
  elapsed = () => this.time;

  get due() {
    return [...this.timers].filter(({ at }) => at <= this.time);
  }

  at(at, callback) {
    const timer = { at: at - this.offset, callback };
    this.timers.add(timer);
    setImmediate(() => this.ring());
    return () => this.timers.delete(timer);
  }

  /** The same time, as the sandbox takes it. */
  get forSandbox() {
    return { now: this.elapsed, after: (milliseconds, callback) => this.at(this.now() + milliseconds, callback) };
  }

  jump(milliseconds) {
    this.time += milliseconds;
    this.ring();
  }

  ring() {
    for (const timer of this.due) if (this.timers.delete(timer)) timer.callback();
  }
}
