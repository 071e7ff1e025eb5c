import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export interface Running {
  readonly url: string;
  /** Resident memory, in MB. */
  memory(): number;
}

const children = new Set<ChildProcess>();

/** Starts a Node program that listens on a free port of loopback and prints its address. */
export async function launch(args: string[], settings: NodeJS.ProcessEnv = {}): Promise<Running> {
  const env = { PATH: process.env.PATH, NODE_ENV: 'production', HOST: '127.0.0.1', PORT: '0', ...settings };
  const child = spawn(process.execPath, args, { cwd: ROOT, env, stdio: ['ignore', 'pipe', 'inherit'] });
  children.add(child);
  for await (const line of createInterface({ input: child.stdout })) {
    const [url] = /http:\S+/.exec(line) ?? [];
    if (url)
      return { url, memory: () => Number(execFileSync('ps', ['-o', 'rss=', '-p', `${child.pid}`])) / 1024 };
  }
  throw new Error('The server did not start. Run npm run build first.');
}

/** With the flags of `npm start`. */
export function launchGame(database: string, root: string = ROOT): Promise<Running> {
  const { scripts } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')) as {
    scripts: { start: string };
  };
  const flags = scripts.start.split(' ').filter((word) => word.startsWith('--'));
  return launch([...flags, join(root, 'dist/server.js')], { DATABASE_URL: database });
}

export function stopAll(): void {
  for (const child of children) child.kill('SIGKILL');
  children.clear();
}
