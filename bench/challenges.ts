// Whether thoughtless play fails each challenge, each gold can be won, and each takes as long as it says.
import path from 'node:path';
import { quantiles } from '@engine/statistics';
import { SECONDS } from '@shared/battle-monopoly/presets';
import { GRADES } from '@shared/challenges';
import { runBatch } from '../src/main/cli/pool';
import { challengeSetups } from '../src/main/games/x-wing/scenarios/challenges';
import { THOUGHTLESS, type Try } from '../src/main/games/x-wing/testing/challenge-players';
import type { TryTask } from './challenge-worker';
import { FIRST_SEED, sizeOf } from './games';
import { mean, type Bench } from './measure';

const SKILLED = ['cadet', 'ace'];

/** Each player's tries, on the same seeds. */
async function triesAt(id: string, count: number, workers: number) {
  const players = [...Object.keys(THOUGHTLESS), ...SKILLED];
  const tries: Try[] = [];
  await runBatch<TryTask, Try>(
    // run.mjs builds it beside the benches.
    { script: path.join(import.meta.dirname, 'challenge-worker.mjs'), workers },
    {
      count: count * players.length,
      taskAt: (index) => ({ id, player: players[Math.floor(index / count)]!, seed: FIRST_SEED + (index % count) }),
      outcomeOfLost({ player, seed }, cause) {
        throw new Error(`${id}, played by ${player} on seed ${seed}: ${cause}`);
      },
      onOutcome: (outcome) => tries.push(outcome),
    },
  );
  return (player: string) => tries.slice(players.indexOf(player) * count).slice(0, count);
}

const percent = (tries: Try[], grade?: string) =>
  (100 * tries.filter(({ won }) => won && (grade ?? won.grade) === won.grade).length) / tries.length;

const minutesOf = ({ asked, unasked }: Try) => (asked * SECONDS.person + unasked * SECONDS.computer) / 60;

export const challenges: Bench = async function* (_folder, flags) {
  if (flags.only && flags.only !== 'scenario') return;
  const { count, isSample } = sizeOf(flags, 20);
  let easier = 100;
  for (const { id, scenario } of challengeSetups()) {
    const { title, challenge } = scenario;
    const { difficulty, minutes } = challenge!;
    const triesBy = await triesAt(id, count, flags.workers);
    const row = (name: string, value: number) => ({ name: `${title}: ${name}`, unit: '%', value, isSample });
    const sharesOf = (player: string) => [
      GRADES.map((grade) => `${grade} ${percent(triesBy(player), grade)}%`).join(', '),
    ];

    const thoughtless = Object.keys(THOUGHTLESS).map((player) => ({ player, wins: percent(triesBy(player)) }));
    yield {
      ...row('the luckiest thoughtless player wins', Math.max(...thoughtless.map(({ wins }) => wins))),
      target: difficulty === 'easy' ? 20 : 10,
      notes: [thoughtless.map(({ player, wins }) => `${player} ${wins}%`).join(', ')],
    };
    yield { ...row('cadet wins', percent(triesBy('cadet'))), notes: sharesOf('cadet') };

    const aces = triesBy('ace');
    yield { ...row('ace wins, less often than the last', percent(aces)), target: easier, notes: sharesOf('ace') };
    easier = percent(aces);
    yield { ...row('ace wins gold', percent(aces, 'gold')), target: { atLeast: 5 } };

    const [short, long] = quantiles(aces.map(minutesOf), [0.1, 0.9]).map((length) => length.toFixed(1));
    const [asked, rounds] = (['asked', 'rounds'] as const).map((key) => mean(aces.map((each) => each[key])).toFixed(1));
    yield {
      ...row(`ace's try takes, against ${minutes} stated`, mean(aces.map(minutesOf))),
      unit: 'min',
      target: { atLeast: Math.max(5, minutes - 1), atMost: Math.min(15, minutes + 1) },
      notes: [`${rounds} rounds and ${asked} questions; eight in ten take ${short} to ${long} minutes`],
    };
  }
};
