// How long each kind of Battle Monopoly takes people, and whether the short ones still see building and a battle.
import {
  PRESETS,
  PRESET_IDS,
  SECONDS,
  likelyMinutes,
  presetSettings,
  type PresetId,
} from '@shared/battle-monopoly/presets';
import { MAX_PLAYERS, MIN_PLAYERS } from '@shared/battle-monopoly/setup';
import { battleMonopoly } from '../src/main/games/battle-monopoly';
import { measureGame } from '../src/main/games/battle-monopoly/testing/measuring';
import { FIRST_SEED } from './games';
import { median, type Bench } from './measure';

const [SAMPLE, ENOUGH] = [1, 101];
/** Most games end well before this round, so their median is that of games with no limit. */
const ENDLESS = 120;
const NEAR = { atLeast: 0.75, atMost: 1.25 };
const MOST = { atLeast: 60 };

function measure(preset: PresetId, players: number, games: number) {
  const play = (roundLimit: number) => {
    const setup = battleMonopoly.defaultSetup(players, { preset, roundLimit });
    return Array.from({ length: games }, (_, index) => measureGame(setup, FIRST_SEED + index));
  };
  const { roundLimit } = presetSettings(preset, players);
  const endless = play(ENDLESS);
  const played = roundLimit ? play(roundLimit) : endless;
  const share = (holds: (game: (typeof played)[number]) => boolean) => (100 * played.filter(holds).length) / games;
  return {
    roundLimit,
    aRound: median(played.map(({ decisions, rounds }) => decisions / rounds)),
    decisions: median(played.map(({ decisions }) => decisions)),
    withNoLimit: median(endless.map(({ decisions }) => decisions)),
    fought: share(({ hasBuilding, hasBattle }) => hasBuilding && hasBattle),
    ruinedEarly: roundLimit && share(({ firstRuin }) => firstRuin <= roundLimit / 2),
  };
}

export const lengths: Bench = async function* (_folder, { long, games = long ? ENOUGH : SAMPLE, only }) {
  if (only && only !== battleMonopoly.id) return;
  const isSample = games < ENOUGH;
  for (const preset of PRESET_IDS) {
    const [paces, wholes]: [string[], number[]] = [[], []];
    for (let players = MIN_PLAYERS; players <= MAX_PLAYERS; players++) {
      const { roundLimit, aRound, decisions, withNoLimit, fought, ruinedEarly } = measure(preset, players, games);
      const name = `${PRESETS[preset].title}, ${players} people`;
      paces.push(aRound.toFixed(1));
      wholes.push(withNoLimit);
      yield {
        name: `${name}: the median game / what set-up says`,
        unit: 'min',
        value: (decisions * SECONDS.person) / 60,
        base: likelyMinutes(preset, { players, people: players }, roundLimit),
        target: NEAR,
        isSample,
        notes: [`${decisions} decisions, with ${roundLimit ? `a limit of ${roundLimit} rounds` : 'no limit'}`],
      };
      if (ruinedEarly === null) continue;
      const notes = [`${ruinedEarly.toFixed(0)}% have a bankruptcy by half of the limit`];
      yield {
        name: `${name}: building and a battle`,
        unit: '% of games',
        value: fought,
        target: MOST,
        isSample,
        notes,
      };
    }
    console.log(`\n  Decisions a round: ${paces.join(', ')}\n  Decisions with no limit: ${wholes.join(', ')}\n`);
  }
};
