import { type DestinationStream, destination, type Logger, pino } from 'pino';

/** Only these parts of an error are logged: discord.js puts tokens in its URL, and people's words in its request. */
function safeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { name, message, stack, cause } = error;
  return {
    name,
    message,
    stack,
    code: 'code' in error ? error.code : undefined,
    cause: cause instanceof Error ? cause.message : undefined,
  };
}

export function newLog(level: string, stream: DestinationStream = destination({ dest: 2, sync: true })): Logger {
  return pino({ level, serializers: { err: safeError }, base: { pid: process.pid } }, stream);
}
