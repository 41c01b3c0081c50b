// What a failed test shows of the app. Most is printed, since the output may be all that is kept.
import type { ChildProcess } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { test, type Page } from '@playwright/test';

const PATIENCE_MS = 3000;
const MOST_CHARACTERS = 3000;

export interface Watched {
  pages: () => Page[];
  said: () => string;
}

/** Gives a way to read all that the process has written to stdout and stderr. */
export function listenTo({ stdout, stderr }: ChildProcess) {
  let said = '';
  for (const stream of [stdout, stderr]) stream.on('data', (text) => (said += text));
  return () => said;
}

/** Notes each error of the page in `errors`, but for what the console says that is `expected`. */
export function watchErrors(page: Page, errors: string[], expected?: RegExp) {
  page.on('pageerror', (error) => errors.push(error.stack ?? String(error)));
  page.on(
    'console',
    (message) => message.type() === 'error' && !expected?.test(message.text()) && errors.push(message.text()),
  );
}

const shownOn = (page: Page) =>
  Promise.race([
    page.evaluate(() => document.body.innerText.replace(/\s*\n\s*/g, ' | ') || 'Nothing.').catch(String),
    setTimeout(PATIENCE_MS, 'It does not answer, so it is frozen.'),
  ]);

function print(title: string, text: string) {
  const half = MOST_CHARACTERS / 2;
  const cut = text.length > MOST_CHARACTERS ? `${text.slice(0, half)} […] ${text.slice(-half)}` : text;
  console.log(`--- ${title}\n${cut.trim() || 'Nothing.'}`);
}

export async function printEvidence(apps: Watched[], errors: string[], folder: string) {
  for (const { pages, said } of apps) {
    for (const page of pages()) {
      print(`What ${page.url()} shows`, await shownOn(page));
      const picture = test.info().outputPath(`${Date.now()}.png`);
      await page.screenshot({ path: picture, timeout: PATIENCE_MS }).catch(() => {});
    }
    // A machine with no desktop has no D-Bus, which Chromium says many times.
    print('What the app said', said().replace(/^.*ERROR:dbus.*\n/gm, ''));
  }
  print('Errors in the pages', errors.join('\n'));
  for (const file of fs.readdirSync(folder, { recursive: true, encoding: 'utf8' }))
    if (file.endsWith('main.log')) print(file, fs.readFileSync(path.join(folder, file), 'utf8'));
}
