import type { Time } from '../time.js';
import type { RefusalName } from './errors.js';

/** Something that goes wrong with a request. With `stored`, the request takes effect and only its reply is lost. */
export type Fault =
  | { readonly kind: 'delay'; readonly milliseconds: number }
  | { readonly kind: 'rateLimit'; readonly seconds: number }
  | { readonly kind: 'serverError' | 'drop'; readonly stored?: boolean }
  | { readonly kind: 'refuse'; readonly with: RefusalName };

const EVERYDAY_FAULTS: readonly Fault[] = [
  { kind: 'delay', milliseconds: 200 },
  { kind: 'delay', milliseconds: 1200 },
  { kind: 'rateLimit', seconds: 0.3 },
  { kind: 'serverError' },
  { kind: 'serverError', stored: true },
  { kind: 'drop' },
  { kind: 'drop', stored: true },
];

export class Faults {
  /** How many requests are being held up just now. */
  delayed = 0;
  private planned: { request: RegExp; fault: Fault; times: number }[] = [];
  private uploadDelay = 0;
  private chaos: { rate: number; random: () => number } | undefined;

  constructor(private readonly time: Time) {}

  /** Makes the next requests that match go wrong. The pattern sees, say, `PATCH /channels/1/messages/2`. */
  plan(request: RegExp, fault: Fault, times = 1): void {
    this.planned.push({ request, fault, times });
  }

  /** Makes a share of all requests about messages go wrong. */
  atRandom(rate: number, random: () => number = Math.random): void {
    this.chaos = { rate, random };
  }

  /** Makes every request that carries a file this slow, before it takes effect. */
  slowUploads(milliseconds: number): void {
    this.uploadDelay = milliseconds;
  }

  /** Waits for as long as an upload takes. */
  async upload(): Promise<void> {
    if (this.uploadDelay > 0) await this.delay(this.uploadDelay);
  }

  async delay(milliseconds: number): Promise<void> {
    this.delayed++;
    await new Promise<void>((resolve) => this.time.after(milliseconds, resolve));
    this.delayed--;
  }

  clear(): void {
    this.uploadDelay = 0;
    this.planned = [];
    this.chaos = undefined;
  }

  take(request: string): Fault | undefined {
    const plan = this.planned.find(({ request: pattern, times }) => times > 0 && pattern.test(request));
    if (plan) {
      plan.times--;
      return plan.fault;
    }
    const { chaos } = this;
    if (!chaos || !/ \/(channels|interactions|webhooks)\//.test(request) || chaos.random() >= chaos.rate)
      return undefined;
    return EVERYDAY_FAULTS[Math.floor(chaos.random() * EVERYDAY_FAULTS.length)];
  }
}
