// An address means what it does to libpq, or is refused. `pg` by itself ignores the parameters that it does not know.
import pg from 'pg';
import { NoChannelBinding, UnsupportedParameter } from './faults.js';

const ANY = /^/;
const SUPPORTED = new Map(
  Object.entries({
    ...{ host: /^[^,]*$/, port: /^\d+$/, user: ANY, password: ANY, options: ANY, application_name: ANY },
    // `prefer` and `allow` would let whoever is in between turn the encryption off.
    sslmode: /^(disable|require|verify-ca|verify-full|no-verify)$/,
    ...{ sslrootcert: ANY, sslcert: ANY, sslkey: ANY, sslnegotiation: ANY, ssl: /^true$/, uselibpqcompat: ANY },
    channel_binding: /^(disable|prefer|require)$/,
    connect_timeout: /^\d+$/,
  }),
);
const FROM_ENVIRONMENT = { sslmode: 'PGSSLMODE', sslrootcert: 'PGSSLROOTCERT', channel_binding: 'PGCHANNELBINDING' };

/** Leaves before it has sent a password, unless the server proves that it is the other end of this very connection. */
class BindingClient extends pg.Client {
  constructor(config?: pg.ClientConfig) {
    super(config);
    const { connection } = this;
    const refuse = (): void => {
      connection.stream.destroy();
      connection.emit('error', new NoChannelBinding());
    };
    for (const event of ['authenticationCleartextPassword', 'authenticationMD5Password', 'authenticationOk'])
      connection.on(event, refuse);
    connection.on('authenticationSASL', ({ mechanisms }: { mechanisms: string[] }) => {
      if (!mechanisms.includes('SCRAM-SHA-256-PLUS')) refuse();
    });
    connection.on('authenticationSASLFinal', () => connection.off('authenticationOk', refuse));
  }
}

export function configFor(address: string): pg.PoolConfig {
  const [base, query] = address.split('?');
  const given = new URLSearchParams(query?.replaceAll('+', '%2B'));
  for (const [name, variable] of Object.entries(FROM_ENVIRONMENT))
    if (!given.has(name) && process.env[variable]) given.set(name, process.env[variable]);
  for (const [name, value] of given)
    if (!SUPPORTED.get(name)?.test(value))
      throw new UnsupportedParameter(SUPPORTED.has(name) ? `${name}=${value}` : name);
  const system = given.get('sslrootcert') === 'system';
  if (system && (given.get('sslmode') ?? 'verify-full') !== 'verify-full')
    throw new UnsupportedParameter(`sslrootcert=system&sslmode=${given.get('sslmode')}`);
  if (system) given.delete('sslrootcert');
  // `pg` treats these modes alike, and would say so at length in the log.
  const strict = given.get('uselibpqcompat') !== 'true' && /^(require|verify-ca)$/.test(given.get('sslmode') ?? '');
  if (system || strict) given.set('sslmode', 'verify-full');
  const [binding, seconds] = [given.get('channel_binding'), Number(given.get('connect_timeout'))];
  return {
    connectionString: `${base}?${given}`,
    enableChannelBinding: binding !== 'disable',
    ...(binding === 'require' && { Client: BindingClient }),
    ...(seconds > 0 && { connectionTimeoutMillis: 1000 * seconds }),
  };
}
