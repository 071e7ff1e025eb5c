import axe from 'axe-core';
import { HtmlValidate } from 'html-validate';
import { expect, test } from 'vitest';
import { go, openPage } from '../support/browser.js';
import { newSqlite } from '../support/databases.js';
import { link } from '../support/games.js';
import { CHROMIUM } from '../support/programs.js';
import { finishedRun, idOf, sign, win } from '../support/runs.js';
import { openSite } from '../support/site.js';

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const LONG = 'Donaudampfschifffahrtsgesellschaftskapitänswitwenrentenkasse';

/** Each kind of page, as a URL to get or as fields to post. */
async function everyPage() {
  const db = newSqlite();
  const site = await openSite({ env: { DATABASE_URL: db.url } });
  const list = `${LONG}: ${LONG}${LONG}\n123\nüber den Wolken`;
  const lesson = (await site.send({ action: 'make', list, art: 'snowman' })).url;
  const lastWord = (await site.json(`${lesson}&guesses=-${encodeURIComponent(LONG)}`)).next;
  const signed = await sign(site, await finishedRun(site, db, 1), 'W'.repeat(20));
  const unsigned = await finishedRun(site, db, 1);
  const startRun = () => site.send({ action: 'start', level: 'easy' });
  const longest = (await site.json('/?difficulty=28&cheat')).answer;
  const pages = {
    menu: '/',
    'menu with an error': '/?category=animals&difficulty=20&timer=45',
    'damaged link': '/?game=1abc',
    playing: `${link('crane')}&guesses=az.-crate.2.3`,
    won: `${link('crane')}&guess=crane`,
    lost: `${link(longest)}&guesses=-${'x'.repeat(28)}.zqxwv&art=balloons`,
    timed: (await site.json('/?timer=600&lives=10&level=easy&category=transport')).url,
    daily: `${link('crane', {}, { mode: 'daily', date: '2026-03-01' })}&guesses=zcrane`,
    review: `${link(longest)}&guesses=ez.-${longest}&view=review`,
    run: (await startRun()).url,
    'run, won': (await win(site, db, await startRun())).url,
    'run, signed': signed.url,
    'run, name refused': { action: 'sign', run: idOf(unsigned), name: '' },
    scores: '/?view=scores',
    'no scores': '/?view=scores&level=hard',
    maker: '/?view=make',
    made: { action: 'make', list },
    'list refused': { action: 'make', list: '123' },
    lesson,
    'lesson results': `${lastWord}&guesses=zqxyv`,
    help: '/?view=help',
    error: '/nowhere',
  };
  return { site, pages: Object.entries(pages) };
}

test('every page is valid HTML', async () => {
  const { site, pages } = await everyPage();
  // A title must hold the whole pattern for screen readers, so the limit for search results can't apply.
  const validator = new HtmlValidate({
    extends: ['html-validate:recommended'],
    rules: { 'long-title': 'off' },
  });
  for (const [name, target] of pages) {
    const { text } = await (typeof target === 'string' ? site.get(target) : site.post(target));
    const { results } = await validator.validateString(text);
    expect
      .soft(
        results.flatMap(({ messages }) => messages.map(({ ruleId, message }) => `${ruleId}: ${message}`)),
        name,
      )
      .toEqual([]);
  }
});

test.skipIf(!CHROMIUM).each(['light', 'dark'])(
  'in %s, every page meets WCAG 2.2 AA and never scrolls sideways',
  async (colorScheme) => {
    const { site, pages } = await everyPage();
    // axe is a script. The browser's debugger runs it, so the page's own policy stays in force.
    const page = await openPage({ javaScriptEnabled: true, colorScheme });
    const blocked = [];
    page.on(
      'console',
      (message) => /Content.Security.Policy/i.test(message.text()) && blocked.push(message.text()),
    );
    for (const [name, target] of pages) {
      if (typeof target === 'string') await page.goto(new URL(target, site.origin).href);
      else {
        await go(page, () =>
          page.evaluate((fields) => {
            const form = Object.assign(document.createElement('form'), { method: 'post', action: '/' });
            for (const [name, value] of fields)
              form.append(Object.assign(document.createElement('textarea'), { name, value }));
            document.body.appendChild(form).submit();
          }, Object.entries(target)),
        );
      }
      await page.evaluate(
        `${axe.source}; for (const details of document.querySelectorAll('details')) details.open = true`,
      );
      for (const width of [320, 360, 1280]) {
        await page.setViewportSize({ width, height: 800 });
        const { violations, passes } = await page.evaluate(
          (values) => window.axe.run({ runOnly: { type: 'tag', values }, preload: false }),
          WCAG,
        );
        const where = `${name} at ${width} px`;
        expect
          .soft(
            violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
            where,
          )
          .toEqual([]);
        expect
          .soft(
            passes.map(({ id }) => id),
            where,
          )
          .toContain('color-contrast');
        expect
          .soft(await page.evaluate(() => document.documentElement.scrollWidth), where)
          .toBeLessThanOrEqual(width);
      }
    }
    expect(blocked).toEqual([]);
  },
  300_000,
);
