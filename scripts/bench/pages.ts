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

function defaultDatabase(scratch: string): string {
  return `file:${join(scratch, 'unused.db')}`;
}

export async function benchPages(scratch: string): Promise<void> {
  const servers = [
    await launchGame(defaultDatabase(scratch)),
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
  const server = await launchGame(defaultDatabase(scratch));
  const script = writeScript(scratch);
  report('At rest', `${server.memory().toFixed(0)} MB`);
  for (let requests = 0; requests < MILLION; ) {
    requests += applyLoad(server.url, script, 15).requests;
    report(`After ${requests} requests`, `${server.memory().toFixed(0)} MB`);
  }
}

export async function benchStart(scratch: string): Promise<void> {
  const times = await repeat(10, async () => {
    const time = await timed(async () =>
      (await fetch(`${(await launchGame(defaultDatabase(scratch))).url}?difficulty=any`)).text(),
    );
    stopAll();
    return time;
  });
  // The first round also loads this process's own `fetch`.
  report('From process start to the first game page', `${median(times.slice(1)).toFixed(0)} ms`);
}

export async function benchFirstView(scratch: string): Promise<void> {
  const { url } = await launchGame(defaultDatabase(scratch));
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
