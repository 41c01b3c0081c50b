// Plays both games on a phone's screens in WebKit and Firefox, against `serve` on the loopback address.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { root, say } from '../process.mjs';
import { openFirefox } from './firefox.mjs';
import { playSeat } from './player.mjs';
import { start, until } from './programs.mjs';
import { openWebKit } from './webkit.mjs';

const BROWSERS = { webkit: openWebKit, firefox: openFirefox };
/** The computer takes every seat but Luke's. */
const GAMES = {
  'trench-run': { players: 4, computers: ['wedge', 'tie1', 'vader'] },
  'battle-monopoly': { players: 2, computers: ['vader'] },
};
const PHONE = { width: 390, height: 740 };
const TO_SETTLE_MS = 400;

const { values: flags } = parseArgs({
  options: {
    browser: { type: 'string', multiple: true, default: Object.keys(BROWSERS) },
    game: { type: 'string', multiple: true, default: Object.keys(GAMES) },
    choices: { type: 'string', default: '14' },
    into: { type: 'string', default: path.join(root, 'dist/browsers') },
  },
});

function serve(game) {
  const { players, computers } = GAMES[game];
  const seats = computers.flatMap((seat) => ['--computer', `${seat}=cadet`]);
  const where = ['--host', '127.0.0.1', '--port', '0', '--json', '--seed', '1', '--players', String(players)];
  return start(process.execPath, [path.join(root, 'out/main/cli.js'), 'serve', game, ...where, ...seats]);
}

async function play(name, game) {
  const home = fs.mkdtempSync(path.join(os.tmpdir(), 'yavin-browser-'));
  process.on('exit', () => fs.rmSync(home, { recursive: true, force: true, maxRetries: 5 }));
  const [host, browser] = [serve(game), await BROWSERS[name](PHONE, home)];
  async function photograph(what) {
    await setTimeout(TO_SETTLE_MS);
    const isStill = () => globalThis.document.querySelector('.table-area canvas:not([data-still])') === null;
    if (what !== 'failure') await until('the table to be painted', () => browser.evaluate(isStill));
    fs.writeFileSync(path.join(flags.into, `${name}-${game}-${what}.png`), await browser.screenshot(), 'base64');
  }
  try {
    const { url } = JSON.parse((await host.says(/^\{.*\}$/m))[0]);
    const played = await playSeat(browser, { url, seat: 'luke', most: Number(flags.choices), photograph });
    const end = played.isConceded ? 'then conceded' : 'to the end';
    say(`${name} ${browser.version}, ${game}, ${played.size}: ${played.choices} choices, ${end} (${played.kinds})`);
  } catch (error) {
    say(`${name}, ${game} FAILED: ${error.message}`);
    process.exitCode = 1;
    await photograph('failure');
  } finally {
    await Promise.all([browser.close(), host.stop()]);
  }
}

const isKnown = flags.browser.every((name) => name in BROWSERS) && flags.game.every((game) => game in GAMES);
if (!isKnown || !/^\d+$/.test(flags.choices)) {
  say(`Options: --browser ${Object.keys(BROWSERS).join('|')}, --game ${Object.keys(GAMES).join('|')}, --choices N`);
  process.exit(2);
}
// Leaving this way stops the programs that were started.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
fs.mkdirSync(flags.into, { recursive: true });
for (const name of flags.browser) for (const game of flags.game) await play(name, game);
say(`The screenshots are in ${flags.into}.`);
