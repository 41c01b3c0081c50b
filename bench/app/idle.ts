// What is drawn while nothing changes: on Home, and at a decision on each table.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Bench, Measure } from '../measure';
import { countFor, startCounting } from './probes';
import { using, type Running } from './running';
import { builtApp, continueGame, profileIn, saveGame, settled, tablesFor } from './tables';

/** Long enough for what the last input set off to finish. */
const SETTLE_MS = 1000;
const WATCHED_MS = 2000;

async function watch(app: Running, place: string): Promise<Measure> {
  await sleep(SETTLE_MS);
  const running = () => document.getAnimations().filter(({ playState }) => playState === 'running').length;
  const before = await app.run(running);
  const { drawn, animationFrames, domChanges } = await app.run(countFor, WATCHED_MS);
  const animations = Math.max(before, await app.run(running));
  return {
    name: `${place}, frames in ${WATCHED_MS / 1000} s while nothing changes`,
    unit: '',
    value: drawn + animationFrames + animations + domChanges,
    target: 0,
    notes: [
      `canvas frames ${drawn}, animation frames ${animationFrames}, running CSS animations ${animations}, changes to the page ${domChanges}`,
    ],
  };
}

export const idle: Bench = async function* (folder, flags) {
  for (const [place, table] of tablesFor(flags).entries()) {
    const profile = profileIn(folder, table);
    saveGame(profile, table, { seats: table.usualSeats, round: 3, seating: 'versus', pace: 'fast' });
    yield* await using(builtApp(profile), async (app) => {
      await app.run(startCounting);
      await app.find('.poster[data-painted]');
      await app.until('every picture on Home', () => !document.querySelector('.poster:not([data-painted])'));
      const home = place === 0 ? [await watch(app, 'Home')] : [];
      await continueGame(app);
      await settled(app);
      await app.until('the counter to see the table drawn', () => counts.drawn > 0 && counts.animationFrames > 0);
      return [...home, await watch(app, table.game.shortTitle)];
    });
  }
};
