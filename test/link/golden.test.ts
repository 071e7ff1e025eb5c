import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { lexiconOf } from '../support/games.js';
import { openSite } from '../support/site.js';

// People have these links. Add to the file, and never change or remove what is in it.
const golden = JSON.parse(readFileSync(new URL('../fixtures/golden-links.json', import.meta.url), 'utf8'));

test.each(golden)('$about', async ({ link, opens }) => {
  const sites = [await openSite(), await openSite({ lexicon: lexiconOf('other') })];
  for (const site of sites) expect(await site.json(link)).toMatchObject(opens);
});
