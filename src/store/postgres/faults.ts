// This file does not load `pg`, so that the command can explain an error without it.

/** By PostgreSQL's own codes, and then by Node's for a bad certificate. */
const FAULTS = [
  ['login', /^28/],
  ['missing', /^3D000$/],
  ['rights', /^42501$/],
  ['readOnly', /^25006$/],
  ['tls', /CERT|SSL|TLS|SIGNATURE/],
] as const;

export type ServerFault = (typeof FAULTS)[number][0] | 'other';

/** What kind of thing an admin has to mend. */
export function faultOf(error: unknown): ServerFault {
  if (!(error instanceof Error)) return 'other';
  if (error.cause) return faultOf(error.cause);
  // `pg` gives no code when it has no password to send, or when the server has no TLS.
  if (/password/i.test(error.message)) return 'login';
  const code = 'code' in error ? String(error.code) : error.message;
  return FAULTS.find(([, codes]) => codes.test(code))?.[0] ?? 'other';
}
