// The sounds are rendered offline by the app's own mixer, and measured.
import { build } from 'vite';
import { SOUNDS as MONOPOLY } from '../src/renderer/games/battle-monopoly/sound-effects';
import { soundtrack as board } from '../src/renderer/games/battle-monopoly/sounds';
import { SOUNDS as TRENCH } from '../src/renderer/games/x-wing/sound-effects';
import { soundtrack as run } from '../src/renderer/games/x-wing/sounds';
import { YOUR_TURN, card, dice } from '../src/renderer/ui/sound-effects';
import { lengthOf, scaled } from '../src/renderer/ui/sounds';
import { expect, test } from './app';
import { setPace } from './table';

const trench = { startX: 0, zones: 6, zoneLength: 150, laneY: { middle: 0 }, rowOffset: { rebels: 90, imperials: 30 } };
const slot = (zone) => ({ zone, lane: 'middle' });
const view = {
  round: 1,
  mission: { rounds: 10 },
  factions: { rebels: 'rebels', imperials: 'imperials' },
  map: { width: 1000, port: { x: 950 }, trench },
  turrets: [{ id: 'tower', pilot: 'turbolaser', side: 'imperials', pose: { x: 500 } }],
  ships: [
    { id: 'xwing', chassis: 'xwing', side: 'rebels', pose: { x: 100 } },
    { id: 'tie', chassis: 'tiefighter', side: 'imperials', pose: { x: 900 } },
    { id: 'falcon', chassis: 'yt1300', side: 'rebels', pose: { x: 500 } },
    { id: 'diver', chassis: 'xwing', side: 'rebels', slot: slot(1) },
  ],
};
const soundOf = (event, seconds = 0.7) => run.soundOf(event, { view, seconds, isStill: false });
const flight = (ship, speed = 3, x = 500) => soundOf({ type: 'moved', ship, speed, to: { x } });
const shot = (attacker, target, crits = 0, weapon = 'primary') =>
  soundOf({
    type: 'attackResolved',
    ship: attacker,
    attack: { attacker, target, weapon, dice: { red: [{}, {}, {}] }, outcome: { hits: 0, crits } },
  });
const onBoard = (event) => board.soundOf(event, { view: { players: [] }, seconds: 1.5, isStill: false });
const fleet = (player) => ({ player, lost: { capitals: 1, fighters: 0 } });

/** Runs in the page. Levels are in dBFS. `pitch` is the spectrum's centre, and `balance` is right less left. */
async function render({ sound = [], bed = [], tension = 0, seconds }) {
  const [rate, step] = [44_100, 2205];
  const context = new OfflineAudioContext(2, Math.ceil(seconds * rate), rate);
  const mixer = new window.mixing.Mixer(context, 1);
  mixer.play(sound, 0);
  mixer.hum(bed, tension);
  const buffer = await context.startRendering();
  const [left, right] = [buffer.getChannelData(0), buffer.getChannelData(1)];
  const windows = [];
  let [peak, energy, change] = [0, 0, 0];
  for (let from = 0; from + step < left.length; from += step) {
    const power = [1e-12, 1e-12];
    for (let index = from; index < from + step; index++) {
      power[0] += left[index] ** 2 / step;
      power[1] += right[index] ** 2 / step;
      peak = Math.max(peak, Math.abs(left[index]), Math.abs(right[index]));
      energy += (left[index] + right[index]) ** 2;
      change += (left[index + 1] + right[index + 1] - left[index] - right[index]) ** 2;
    }
    windows.push({ level: 10 * Math.log10((power[0] + power[1]) / 2), balance: 10 * Math.log10(power[1] / power[0]) });
  }
  const loudest = Math.max(...windows.map(({ level }) => level));
  const first = left.findIndex((sample) => Math.abs(sample) > 1e-5);
  return {
    peak,
    loudest,
    edge: Math.max(...[...left.slice(first, first + 4), ...left.slice(-4)].map(Math.abs)),
    pitch: (Math.sqrt(change / energy) * rate) / (2 * Math.PI),
    balances: windows.filter(({ level }) => level > loudest - 12).map(({ balance }) => balance),
    heardFor: (windows.findLastIndex(({ level }) => level > loudest - 45) * step) / rate,
  };
}

test('sounds are clean, placed, told apart, and well over the bed', async ({ launch }) => {
  const { page } = await launch();
  const lib = { entry: 'src/renderer/screens/sound/mixer.ts', name: 'mixing', formats: ['iife'] };
  const [{ output }] = await build({ configFile: false, logLevel: 'silent', build: { write: false, lib } });
  await page.evaluate(`${output[0].code}; window.mixing = mixing`);
  const hear = (sound, tail = 0.7) => page.evaluate(render, { sound, seconds: lengthOf(sound) + tail });

  const sounds = {
    ...TRENCH,
    ...MONOPOLY,
    YOUR_TURN,
    card: card(0.2),
    dice: dice(3, 0.5),
    ...Object.fromEntries(['xwing', 'tie', 'falcon'].map((ship) => [ship, flight(ship)])),
    slow: flight('tie', 1),
    rebelGuns: shot('xwing', 'falcon'),
    imperialGuns: shot('tie', 'falcon'),
    tower: shot('tower', 'falcon'),
    lift: soundOf({ type: 'attackDeclared', ship: 'diver', attack: { target: 'port' } }),
    hit: shot('diver', 'port', 1, 'protontorpedoes'),
    missed: shot('diver', 'port', 0, 'protontorpedoes'),
    finale: soundOf({ type: 'gameEnded', result: { winner: 'rebels', ending: 'portDestroyed' } }, 9),
    walk: onBoard({ type: 'moved', from: 0, to: 10, steps: 10 }),
    credits: onBoard({ type: 'paid', from: 'bank', to: 'pot', amount: 200 }),
    duel: onBoard({ type: 'fought', kind: 'duel', fighters: [{ player: 'luke' }, { player: 'vader' }] }),
    fleets: onBoard({ type: 'exchanged', attack: fleet('han'), defence: fleet('boba') }),
  };
  const heard = {};
  for (const [name, sound] of Object.entries(sounds)) {
    const { peak, edge, loudest } = (heard[name] = await hear(sound));
    expect.soft(peak, name).toBeLessThan(0.9);
    expect.soft(edge, name).toBeLessThan(0.02);
    expect.soft(loudest, name).toBeGreaterThan(-33);
    expect.soft(loudest, name).toBeLessThan(-10);
  }
  expect.soft((await hear(scaled(20, TRENCH.kill))).peak).toBeLessThan(1);

  expect.soft(heard.rebelGuns.balances[0]).toBeLessThan(-6);
  expect.soft(heard.imperialGuns.balances[0]).toBeGreaterThan(6);
  const { balances: crossing } = await hear(flight('xwing', 5, 900));
  expect.soft([crossing[0] < -3, crossing.at(-1) > 3]).toEqual([true, true]);
  expect.soft([heard.walk.balances[0] > 3, heard.walk.balances.at(-1) < -3]).toEqual([true, true]);

  const tailOf = async (ship) => (await hear(soundOf({ type: 'cardDealt', ship, card: null }), 2)).heardFor;
  expect.soft(await tailOf('diver')).toBeGreaterThan(2 * (await tailOf('xwing')));

  const descending = [
    ['imperialGuns', 'rebelGuns', 'tower'],
    ['tie', 'xwing', 'falcon'],
    ['tie', 'slow'],
    ['portHit', 'portMissed'],
  ];
  for (const names of descending)
    for (const [index, lower] of names.slice(1).entries())
      expect.soft(heard[names[index]].pitch / heard[lower].pitch, lower).toBeGreaterThan(1.1);

  for (const { bed } of [run, board]) {
    const [calm, tense] = await Promise.all(
      [0, 1].map((tension) => page.evaluate(render, { bed, tension, seconds: 6 })),
    );
    expect.soft(calm.loudest).toBeGreaterThan(-50);
    expect.soft(tense.loudest).toBeGreaterThan(calm.loudest);
    expect.soft(tense.loudest).toBeLessThan(heard.rebelGuns.loudest - 15);
  }
});

test('the bed grows tense with the rounds and the run, and the shot at the port resolves two ways', () => {
  const tensionAt = (round, zone) =>
    run.tensionOf({ ...view, round, ships: [{ side: 'rebels', slot: zone && slot(zone) }] });
  expect(tensionAt(1)).toBeLessThan(0.1);
  expect(tensionAt(9)).toBeGreaterThan(0.5);
  expect([tensionAt(1, 3), tensionAt(1, 6)]).toEqual([0.5, 1]);
  const atPort = (outcome) =>
    soundOf({
      type: 'attackResolved',
      ship: 'diver',
      attack: { attacker: 'diver', target: 'port', dice: { red: [] }, outcome },
    });
  const missed = atPort({ hits: 0, crits: 0 });
  expect(atPort({ hits: 0, crits: 1 })).not.toEqual(missed);
  expect(atPort({ hits: 2, crits: 0 })).toEqual(missed);
});

test('the bed plays at a table, but not at instant pace or while the window is hidden', async ({ resume }) => {
  const { page } = await resume(({ trench }) => trench({ luke: { at: [300, 300, 0] } }).begin('planning'), {
    settings: { pace: 'instant' },
  });
  const contexts = await page.evaluateHandle(() => {
    const opened = [];
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        opened.push(this);
      }
    };
    return opened;
  });
  // A device that had been opened already would not be in the list.
  const states = () => contexts.evaluate((opened) => opened.map(({ state }) => state));
  await setPace(page, 'Normal');
  await expect.poll(states).toEqual(['running']);
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expect.poll(states).toEqual(['suspended']);
});
