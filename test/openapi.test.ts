import { describe, expect, test } from 'vitest';
import { GENERAL, localDiscord } from './support/discord.js';
import { HAS_SCHEMA, schemaErrors } from './support/openapi.js';

// `localDiscord` checks every test's requests, but only where the schema is present. These show whether it did.
describe.skipIf(!HAS_SCHEMA)('requests are checked against Discord’s OpenAPI schema (needs ZOMBIES_SHARED)', () => {
  const path = `/channels/${GENERAL}/messages`;

  test('a request that the sandbox recorded passes, and fails once it is spoiled', async () => {
    const { discord, requests } = await localDiscord();
    await fetch(`${discord.api}/v10${path}`, {
      method: 'POST',
      headers: { authorization: `Bot ${discord.token}`, 'content-type': 'application/json' },
      body: JSON.stringify({ content: 'Hello' }),
    });
    await expect.poll(() => requests).toMatchObject([{ body: { content: 'Hello' } }]);
    expect(schemaErrors(requests[0])).toEqual([]);
    expect(schemaErrors({ ...requests[0], body: { content: 7 } })).toEqual([expect.stringContaining('data/content')]);
  });

  test('a fault deep in a message is caught', () => {
    const withLabel = (label) => ({
      method: 'POST',
      path,
      body: { components: [{ type: 1, components: [{ type: 2, style: 1, custom_id: 'a', label }] }] },
    });
    expect(schemaErrors(withLabel('x'.repeat(80)))).toEqual([]);
    expect(schemaErrors(withLabel('x'.repeat(81)))).toEqual([expect.stringContaining('more than 80 characters')]);
  });

  test('a route that Discord does not have is caught', () => {
    expect(schemaErrors({ method: 'PUT', path, body: {} })).toEqual([`PUT ${path} is not in the schema`]);
  });
});
