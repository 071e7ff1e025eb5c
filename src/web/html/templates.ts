import { readdirSync } from 'node:fs';
import { Eta, type TemplateFunction } from 'eta';
import { readView, VIEWS_FOLDER } from '../files.js';

const eta = new Eta({ rmWhitespace: true });
const SYNCHRONOUS = { async: false };

const templates = new Map<string, TemplateFunction>();
for (const file of readdirSync(VIEWS_FOLDER).filter((name) => name.endsWith('.eta'))) {
  const name = file.slice(0, -'.eta'.length);
  const template = eta.compile(readView(file));
  templates.set(name, template);
  eta.loadTemplate(`@${name}`, template);
}

/**
 * Calls the compiled template itself. Eta's `render`, `include` and `layout` each copy objects first,
 * which is felt at this page rate, so a game in play uses none of them.
 */
export function fill(name: string, data: object): string {
  const template = templates.get(name);
  if (!template) throw new Error(`There is no template named ${name}.`);
  return template.call(eta, data, SYNCHRONOUS);
}
