// This file does not load `pg`, so that the command can explain an error without it.

/** The database would refuse titles and names in most scripts. */
export class WrongEncoding extends Error {
  override readonly name = 'WrongEncoding';
}

export class UnsupportedParameter extends Error {
  override readonly name = 'UnsupportedParameter';
}

export class NoChannelBinding extends Error {
  override readonly name = 'NoChannelBinding';
  override readonly message = 'channel_binding=require';
}

export class OldServer extends Error {
  override readonly name = 'OldServer';
}

/** By the code and the message, since `pg` and Node give no code for some. The first that fits counts. */
const FAULTS = [
  ['encoding', /^WrongEncoding/],
  ['old', /^OldServer/],
  ['sslMode', /^UnsupportedParameter .*sslmode=/],
  ['parameter', /^UnsupportedParameter/],
  ['binding', /^NoChannelBinding/],
  ['pooler', /pooling mode|unsupported startup parameter/],
  ['noPassword', /password must be a string/],
  ['mayNeedTls', /^\S+ 28000 .*no encryption/],
  ['login', /^\S+ 28|authentication failed/],
  ['missing', /^\S+ 3D000|no such database/],
  ['rights', /^\S+ 42501/],
  ['readOnly', /^\S+ 25006/],
  ['hostName', /ERR_TLS_CERT_ALTNAME_INVALID/],
  // The only files that an address names are certificates and keys.
  ['tls', /CERT|SSL|TLS|SIGNATURE|(ENOENT|EACCES).*, open /],
] as const;

export type ServerFault = (typeof FAULTS)[number][0] | 'other';

/** What kind of thing an admin has to mend. */
export function faultOf(error: unknown): ServerFault {
  if (!(error instanceof Error)) return 'other';
  if (error.cause) return faultOf(error.cause);
  const text = `${error.name} ${'code' in error ? error.code : ''} ${error.message}`;
  return FAULTS.find(([, pattern]) => pattern.test(text))?.[0] ?? 'other';
}
