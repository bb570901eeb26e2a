import { SingleBar } from 'cli-progress';

/** Shows a bar on a terminal for as long as some work takes. */
export async function withProgress<Result>(total: number, work: (bar: SingleBar) => Promise<Result>): Promise<Result> {
  const bar = new SingleBar({
    stream: process.stderr,
    format: `{bar} {percentage}%  {value}/{total}  {eta_formatted}`,
    clearOnComplete: true,
    linewrap: true,
    barCompleteChar: '█',
    barIncompleteChar: '░',
  });
  bar.start(total, 0);
  return work(bar).finally(() => bar.stop());
}
