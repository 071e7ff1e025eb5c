import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { median, repeat, report, timed } from './figures.js';
import { applyLoad, compare, midGamePaths, writeScript } from './load.js';
import { launch, launchGame, type Running, stopAll } from './processes.js';

const MILLION = 1_000_000;

/** A server that sends a fixed 4 KB string, from the source of a function that takes it. */
function launchReference(source: string): Promise<Running> {
  const listen = `listen(0, '127.0.0.1', function () { console.log('http://127.0.0.1:' + this.address().port + '/'); })`;
  return launch(['-e', `const page = 'x'.repeat(4096); (${source}).${listen}`]);
}

/** With its database open, as on a site where someone has played a ranked run. */
async function launchSite(scratch: string): Promise<Running> {
  const site = await launchGame(`file:${join(scratch, 'site.db')}`);
  await fetch(site.url, { method: 'POST', body: new URLSearchParams({ action: 'start', level: 'easy' }) });
  return site;
}

export async function benchPages(scratch: string): Promise<void> {
  const servers = [
    await launchSite(scratch),
    await launchReference(`require('express')().get('/', (_, response) => response.send(page))`),
    await launchReference(`require('node:http').createServer((_, response) => response.end(page))`),
  ];
  const results = compare(
    servers.map(({ url }) => url),
    writeScript(scratch),
  );
  for (const [place, name] of ['Game pages', 'Stock Express', 'Bare node:http'].entries()) {
    const { rate = 0, p99 = 0 } = results[place] ?? {};
    const ratio = place > 0 ? `, the game is ${((results[0]?.rate ?? 0) / rate).toFixed(2)}x` : '';
    report(name, `${Math.round(rate)} a second, p99 ${p99.toFixed(1)} ms${ratio}`);
  }
}

export async function benchMemory(scratch: string): Promise<void> {
  const server = await launchSite(scratch);
  const script = writeScript(scratch);
  report('At rest', `${server.memory().toFixed(0)} MB`);
  for (let requests = 0; requests < MILLION; ) {
    requests += applyLoad(server.url, script, 15).requests;
    report(`After ${requests} requests`, `${server.memory().toFixed(0)} MB`);
  }
}

export async function benchStart(scratch: string): Promise<void> {
  await launchSite(scratch);
  const times = await repeat(9, () => {
    stopAll();
    return timed(async () => {
      const { url } = await launchGame(`file:${join(scratch, 'site.db')}`);
      await (await fetch(`${url}?difficulty=any`)).text();
    });
  });
  report('From process start to the first game page', `${median(times).toFixed(0)} ms`);
}

export async function benchFirstView(scratch: string): Promise<void> {
  const { url } = await launchSite(scratch);
  const get = async (path = ''): Promise<string> => (await fetch(new URL(path, url))).text();
  const page = await get(midGamePaths(1)[0]);
  const files = await Promise.all(
    [...page.matchAll(/<link [^>]*href="([^"]+)"/g)].map(([, path]) => get(path)),
  );
  const sizes = [page, ...files].map((text) => gzipSync(text).length);
  report(
    'First view of a game, gzipped',
    `${sizes.reduce((a, b) => a + b)} bytes in ${sizes.length} requests (${sizes.join(' + ')})`,
  );
  report('The page, not gzipped', `${Buffer.byteLength(page)} bytes`);
}
