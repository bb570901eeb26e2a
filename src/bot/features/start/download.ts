import type { Clock } from '../../../match/runtime/clock.js';

const TIME_LIMIT = 4000;

export type Download =
  { readonly bytes: Uint8Array } | { readonly failed: 'tooBig' | 'tooSlow' | 'gone' | 'unreachable' };

/** Fetches an attachment, trusting neither the size that it claims nor the server to finish. */
export async function download(
  { url, size }: { url: string; size: number },
  mostBytes: number,
  clock: Clock,
): Promise<Download> {
  if (size > mostBytes) return { failed: 'tooBig' };
  const timeout = new AbortController();
  const { signal } = timeout;
  const cancel = clock.at(clock.now() + TIME_LIMIT, () => timeout.abort());
  try {
    const response = await fetch(url, { signal });
    if (!response.ok) {
      await response.body?.cancel();
      return { failed: response.status >= 500 ? 'unreachable' : 'gone' };
    }
    const chunks: Uint8Array[] = [];
    let length = 0;
    for await (const chunk of response.body ?? []) {
      length += chunk.length;
      if (length > mostBytes) return { failed: 'tooBig' };
      chunks.push(chunk);
    }
    return { bytes: Buffer.concat(chunks) };
  } catch {
    return { failed: signal.aborted ? 'tooSlow' : 'unreachable' };
  } finally {
    cancel();
  }
}
