/** The fixed files, read once. */
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { shadesOn } from '../art/colours.js';
import { hash } from '../game/chance.js';

export const VIEWS_FOLDER = fileURLToPath(new URL('../../views/', import.meta.url));

export interface FixedFile {
  readonly type: string;
  readonly plain: Buffer;
  readonly gzipped: Buffer;
  /** Pages ask for it with this, so that a browser may keep it until it changes. */
  readonly version: string;
}

function fixed(type: string, text: string): FixedFile {
  const plain = Buffer.from(text);
  return { type, plain, gzipped: gzipSync(plain, { level: 9 }), version: hash(plain).toString(36) };
}

export function readView(name: string): string {
  return readFileSync(VIEWS_FOLDER + name, 'utf8');
}

/** The policy forbids inline styles, so a page hands a number to the stylesheet as a class for each digit. */
export function numberClasses(value: number): string {
  return `number h${Math.floor(value / 100)} t${Math.floor(value / 10) % 10} u${value % 10}`;
}

function stylesheet(): string {
  const digits = [...'htu'].flatMap((place) =>
    [...'0123456789'].map((digit) => `.${place}${digit}{--${place}:${digit}}`),
  );
  const shades = (background: 'light' | 'dark'): string =>
    shadesOn(background)
      .map((colour, shade) => `.shade${shade}{color:${colour}}`)
      .join('');
  const written = readView('style.css')
    .replace(/\/\*.*?\*\//gs, '')
    .replace(/\s*\n\s*/g, ' ')
    .replace(/ ?([{};]) ?|([:,]) /g, '$1$2');
  return `${written}${digits.join('')}${shades('light')}@media (prefers-color-scheme:dark){${shades('dark')}}\n`;
}

export const FILES = {
  'style.css': fixed('text/css; charset=utf-8', stylesheet()),
  'icon.svg': fixed('image/svg+xml', readView('icon.svg')),
  'robots.txt': fixed('text/plain; charset=utf-8', readView('robots.txt')),
} as const;
