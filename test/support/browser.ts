import { chromium } from 'playwright-core';
import { onTestFinished } from 'vitest';
import { CHROMIUM } from './programs.js';

export const PHONE = { width: 360, height: 640 };

/** A page in a new browser, with scripts off unless the options say otherwise. */
export async function openPage(options = {}) {
  const browser = await chromium.launch({ executablePath: CHROMIUM, args: ['--disable-quic'] });
  onTestFinished(() => browser.close());
  return browser.newPage({ javaScriptEnabled: false, viewport: PHONE, ...options });
}

/** Does something that leads to another page, and waits for that page. */
export async function go(page, action) {
  await Promise.all([page.waitForEvent('load'), action()]);
}

export function press(page, name, role = 'button') {
  return go(page, () => page.getByRole(role, { name, exact: true }).click());
}
