/**
 * Lets one picture be drawn in each round of the event loop. However many are wanted, presses are then still read,
 * saved and acknowledged in between.
 */
export class DrawingQueue {
  private readonly waiting: Record<'asked' | 'unasked', (() => void)[]> = { asked: [], unasked: [] };
  private serving = false;

  /** Settles when the caller may draw. A picture that somebody has pressed for goes first. */
  turn(kind: 'asked' | 'unasked'): Promise<void> {
    if (!this.serving) this.serveSoon();
    return new Promise((resolve) => this.waiting[kind].push(resolve));
  }

  private serveSoon(): void {
    this.serving = true;
    setImmediate(() => {
      const next = this.waiting.asked.shift() ?? this.waiting.unasked.shift();
      this.serving = false;
      if (next) this.serveSoon();
      next?.();
    });
  }
}
