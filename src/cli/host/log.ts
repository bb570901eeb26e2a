import { type DestinationStream, type Logger, pino } from 'pino';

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

/** A line that stderr can't take is dropped, so a full disk does not end the bot. */
export function newLog(level: string, stream: DestinationStream = process.stderr): Logger {
  return pino({ level, serializers: { err: safeError }, base: { pid: process.pid } }, stream);
}
