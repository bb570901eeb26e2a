/** Runs work that nobody waits for. It reports failures, and counts the work that is under way. */
export class BackgroundWork {
  running = 0;

  constructor(private readonly onError: (error: unknown) => void) {}

  get busy(): boolean {
    return this.running > 0;
  }

  /** The promise never rejects. */
  async run(work: () => unknown): Promise<void> {
    this.running++;
    try {
      await work();
    } catch (error) {
      this.onError(error);
    } finally {
      this.running--;
    }
  }
}
