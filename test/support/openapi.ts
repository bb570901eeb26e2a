import { readFileSync } from 'node:fs';
import Ajv from 'ajv/dist/2020.js';
import { SHARED, shared } from './shared.js';

const spec = SHARED && JSON.parse(readFileSync(shared('discord/openapi.json'), 'utf8'));
const ajv =
  spec &&
  new Ajv({
    strict: false,
    validateFormats: false,
    validateSchema: false,
    inlineRefs: false,
    code: { optimize: false },
  }).addSchema(spec, 'discord');
// Paths with fewer parameters first, so that `@original` is not taken for a message id.
const paths = Object.keys(spec?.paths ?? {})
  .sort((a, b) => a.split('{').length - b.split('{').length)
  .map((template) => ({ template, pattern: new RegExp(`^${template.replace(/\{\w+\}/g, '[^/]+')}$`) }));

/** The schema is not ours to ship. Without it, `openapi.test.ts` reports the check as skipped. */
export const HAS_SCHEMA = Boolean(spec);

/** What Discord's own schema finds wrong with a request. */
export function schemaErrors({ method, path, body }) {
  if (!spec) throw new Error('There is no schema to check against. Set ZOMBIES_SHARED.');
  const verb = method.toLowerCase();
  const template = paths.find(({ pattern, template }) => pattern.test(path) && spec.paths[template][verb])?.template;
  if (!template) return [`${method} ${path} is not in the schema`];
  if (!spec.paths[template][verb].requestBody) return [];
  const pointer = encodeURIComponent(template.replaceAll('/', '~1'));
  const validate = ajv.getSchema(`discord#/paths/${pointer}/${verb}/requestBody/content/application~1json/schema`);
  return validate(body) ? [] : [`${method} ${template}: ${ajv.errorsText(validate.errors)}\n${JSON.stringify(body)}`];
}
