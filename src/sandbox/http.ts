import type { IncomingMessage, ServerResponse } from 'node:http';
import { Refused } from './discord/errors.js';
import type { Uploads } from './discord/messages.js';

const LARGEST_REQUEST = 25 * 2 ** 20;

export function sendJson(
  response: ServerResponse,
  status: number,
  body: unknown,
  headers: Record<string, string> = {},
): void {
  if (body === undefined) response.writeHead(204, headers).end();
  else response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
}

/** A request's JSON, which may be the `payload_json` part beside some `files[n]`. */
export async function readBody(request: IncomingMessage): Promise<{ body: unknown; uploads: Uploads }> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of request) {
    length += chunk.length;
    if (length <= LARGEST_REQUEST) chunks.push(chunk);
  }
  if (length > LARGEST_REQUEST) throw new Refused('tooLarge');
  const bytes = Buffer.concat(chunks);
  const type = request.headers['content-type'] ?? '';
  const uploads = new Map<string, { name: string; data: Uint8Array }>();
  try {
    if (!type.startsWith('multipart/')) return { body: length > 0 ? JSON.parse(bytes.toString()) : undefined, uploads };
    const form = await new Response(bytes, { headers: { 'content-type': type } }).formData();
    for (const [field, file] of form) {
      const key = /^files\[(.+)\]$/.exec(field)?.[1];
      if (key && typeof file !== 'string')
        uploads.set(key, { name: file.name, data: new Uint8Array(await file.arrayBuffer()) });
    }
    return { body: JSON.parse(String(form.get('payload_json') ?? '{}')), uploads };
  } catch {
    throw new Refused('invalidBody', 'the body is neither JSON nor a form');
  }
}
