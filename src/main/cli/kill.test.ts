// Eight programs play through a bad network, at a host that is killed again and again.
import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { setTimeout as delay } from 'node:timers/promises';
import { pickOne, randomBelow, seededChance, type Chance } from '@engine/chance';
import { isTableEvent } from '@shared/play';
import { openLink } from '@shared/protocol/link';
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { bundle } from '../../../bench/bundle.mjs';
import { openStore, tempFile, withFile } from '../storage/testing/files';
import { badNetwork } from './testing/bad-network';
import { start } from './testing/streams';

vi.mock('@shared/protocol/link');

const KILLS_A_GAME = 25;
const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'yavin-'));
let script: string;
beforeAll(
  async () => void (script = await bundle(path.join(import.meta.dirname, 'testing/waiting-command.ts'), folder)),
);
afterAll(() => fs.rmSync(folder, { recursive: true }));

/** The real link, but it repeats calls old and new, repeats messages, and reconnects without a pause. */
async function stammer(chance: Chance) {
  const real = await vi.importActual<{ openLink: typeof openLink }>('@shared/protocol/link');
  const tally = { repeats: 0, cutOffByKill: 0 };
  const repeats = () => randomBelow(chance, 6) === 0 && ++tally.repeats;
  vi.mocked(openLink).mockImplementation((origin, pass, events) => {
    const sent = [];
    const unanswered = new Map();
    let [epoch, isOnline] = [0, true];
    // Socket.IO waits out its whole timeout for a connection that is cut just as it opens.
    const watchdog = setInterval(() => isOnline || link.wake(), 1500);
    onTestFinished(() => clearInterval(watchdog));
    const link = real.openLink(origin, pass, {
      ...events,
      onMessage(message) {
        if ('update' in message) ({ epoch } = message.update);
        if (message.type === 'reply' && (unanswered.get(message.id) ?? epoch) !== epoch) tally.cutOffByKill++;
        if (message.type === 'reply') unanswered.delete(message.id);
        events.onMessage(message);
        if (repeats()) events.onMessage(message);
      },
      onOnline() {
        isOnline = true;
        events.onOnline();
      },
      onOffline() {
        isOnline = false;
        watchdog.refresh();
        events.onOffline();
        setTimeout(link.wake, 5);
      },
    });
    return {
      ...link,
      send(call) {
        sent.push(call);
        unanswered.set(call.id, call.epoch);
        link.send(call);
        if (repeats()) link.send(pickOne(chance, sent.slice(-3)));
      },
    };
  });
  return tally;
}

function loadHost() {
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1', NODE_COMPILE_CACHE: `${script}.cache` };
  const child = spawn(process.execPath, [script], { env });
  const [closed, stderr] = [once(child, 'close'), text(child.stderr)];
  onTestFinished(async () => void (child.kill('SIGKILL'), await closed));
  return {
    async serve(args: string[]) {
      child.stdin.write(JSON.stringify(['serve', ...args, '--host', '127.0.0.1', '--port', '0', '--json']));
      for await (const line of createInterface(child.stdout)) return JSON.parse(line);
      throw new Error(await stderr);
    },
    async end(signal: NodeJS.Signals) {
      child.kill(signal);
      expect(await closed).toEqual(signal === 'SIGKILL' ? [null, signal] : [0, null]);
      // Another test's connection may have been given its port meanwhile.
      expect((await stderr).replace(/^Port \d+ is no longer free.*\n/, '')).toBe('');
    },
  };
}

/** Answers each decision once, as soon as it is shown. It emits `line` for each message, and `error` if it ends early. */
function program(url: string, seat: string, chance: Chance, progress: EventEmitter) {
  const [messages, answers] = [[], []];
  const command = start(['join', url, '--name', seat, '--seat', seat, '--patience', '200'], (line, stdin) => {
    const message = JSON.parse(line);
    if (!message.token) messages.push(message);
    if (message.decision && !stdin.writableEnded) {
      const option = pickOne(chance, message.decision.options).id;
      answers.push({ seat, decision: message.decision.id, option });
      stdin.write(`${JSON.stringify({ choose: option })}\n`);
    }
    if (message.error) progress.emit('error', new Error(message.error));
    else progress.emit('line');
  });
  void command.finished.then(({ stderr }) => {
    if (!command.stdin.writableEnded) progress.emit('error', new Error(`${seat} has ended. ${stderr}`));
  });
  onTestFinished(() => void command.stdin.end());
  return { ...command, seat, messages, answers };
}

it.for(['trench-run', 'battle-monopoly'])(
  `loses and doubles nothing of %s, through ${KILLS_A_GAME} kills`,
  async (game, { annotate }) => {
    const [db, chance, progress] = [tempFile(), seededChance(16), new EventEmitter()];
    const [network, tally] = [await badNetwork(seededChance(16, 1)), await stammer(seededChance(16, 2))];
    const args = [game, '--players', '8', '--seed', '16', '--db', db, '--public-url', network.origin];
    const port = "SELECT value ->> 'port' FROM settings WHERE name = 'hosting'";
    const [programs, links] = [[], new Set()];
    let [host, next] = [loadHost(), loadHost()];

    async function serve() {
      const { url, seats } = await host.serve(args);
      links.add(url);
      network.hostIsUp(withFile(db, (database) => database.prepare(port).pluck().get()));
      return { url, seats };
    }

    for (let kill = 0; kill < KILLS_A_GAME; kill++) {
      const { url, seats } = await serve();
      // The first kill finds half of the seats taken, and the second finds the game just begun.
      const newcomers = seats.slice(programs.length, programs.length + 4);
      for (const { id } of newcomers) {
        programs.push(program(url, id, seededChance(17, programs.length), progress));
        await once(progress, 'line');
      }
      // Lines, and not the clock, set how far it gets, so a busy machine tests as much as an idle one.
      network.isCutting = programs.length === seats.length;
      for (let lines = newcomers.length > 0 ? 0 : 1 + randomBelow(chance, 16); lines > 0; lines--)
        await once(progress, 'line');
      await delay(randomBelow(chance, 8));
      network.hostIsDown();
      await host.end('SIGKILL');
      [host, next] = [next, loadHost()];
    }
    await serve();
    for (const { stdin } of programs) stdin.end();
    for (const { finished } of programs) expect(await finished).toMatchObject({ status: 0, stderr: '' });
    await host.end('SIGTERM');

    const saved = openStore(db).open(1);
    const choices = saved.path().flatMap(({ choice }) => choice ?? []);
    const log = saved.logByStep().steps.map((events) => events.filter((event) => !isTableEvent(event)));
    const counted = log.filter((events, step) => step === 0 || events.length > 0 || !saved.origin.game.hasSideSecrets);
    for (const { seat, messages, answers } of programs) {
      expect(answers, seat).toEqual(choices.filter((choice) => choice.seat === seat));
      const shown = messages.flatMap(({ events }) => events);
      expect(shown, seat).toEqual(counted.slice(0, (messages.at(-1)?.step ?? -1) + 1).flat());
    }
    const figures = { ...tally, cuts: network.cuts, choices: choices.length };
    expect(links.size).toBe(1);
    expect(Math.min(...Object.values(figures))).toBeGreaterThan(0);
    await annotate(JSON.stringify(figures));
  },
);
