import { SOUNDS as MONOPOLY } from '../src/renderer/games/battle-monopoly/sounds';
import { SOUNDS as TRENCH } from '../src/renderer/games/trench-run/sounds';
import { CARD, DICE, YOUR_TURN, lengthOf } from '../src/renderer/ui/sounds';
import { perform } from '../src/renderer/screens/sound/synth';
import { expect, test } from './app';

test('every sound is audible, unclipped, free of clicks, as long as written and of like loudness', async ({
  launch,
}) => {
  const { page } = await launch();
  await page.evaluate(`window.perform = ${perform}`);
  for (const [name, sound] of Object.entries({ ...TRENCH, ...MONOPOLY, CARD, DICE, YOUR_TURN })) {
    const length = lengthOf(sound);
    const heard = await page.evaluate(
      async ([sound, length]) => {
        const rate = 44_100;
        const context = new OfflineAudioContext(1, Math.ceil((length + 0.1) * rate), rate);
        for (const voice of sound) window.perform(context.destination, voice, 0);
        const sizes = (await context.startRendering()).getChannelData(0).map(Math.abs);
        const [first, last] = [sizes.findIndex((size) => size > 0), sizes.findLastIndex((size) => size > 0)];
        let loudest = 0;
        for (let from = first; from < last; from += 441)
          loudest = Math.max(loudest, Math.hypot(...sizes.slice(from, from + 2205)) / Math.sqrt(2205));
        return {
          peak: sizes.reduce((most, size) => Math.max(most, size)),
          edge: Math.max(...sizes.slice(first, first + 4), ...sizes.slice(last - 4)),
          seconds: last / rate,
          decibels: 20 * Math.log10(loudest),
        };
      },
      [sound, length],
    );
    expect.soft(heard.peak, name).toBeLessThan(0.9);
    expect.soft(heard.edge, name).toBeLessThan(0.02);
    expect.soft(heard.seconds, name).toBeCloseTo(length, 2);
    expect.soft(heard.decibels, name).toBeGreaterThan(-30);
    expect.soft(heard.decibels, name).toBeLessThan(-10);
  }
});
