// This file does not load `pg`, which only those who use PostgreSQL should wait for.

/** Whether something was meant as a server's address. It may hold a password, so it is never shown or used as a path. */
export function isAddress(text: string): boolean {
  return /:\/\/|postgres(ql)?:|password\s*=|:\S*@/i.test(text) && !/^([a-z]:\\|\.{0,2}\/(?!\/))/i.test(text);
}

/**
 * With a bare `/`, `?` or `#` in it, a part of the password would be taken for the host or the database, which errors
 * name. So an `@` may come only before the host, and `password=` only at the start of a parameter.
 */
const WELL_FORMED = /^postgres(?:ql)?:\/\/(?:[^/?#\s]*@)?([^/?#@\s=&;,]*)(\/[^/?#@\s=&;:]*)?(\?[^?#@\s]*)?$/i;

/** The address without its user, password and parameters, or nothing if it is malformed. */
export function publicAddress(address: string): string | undefined {
  const [whole, host = '', path = '', parameters = ''] = WELL_FORMED.exec(address) ?? [];
  const name = `postgres://${host}${path}`;
  return whole && URL.canParse(name) && !/[^?&]password=/i.test(parameters) ? name : undefined;
}
