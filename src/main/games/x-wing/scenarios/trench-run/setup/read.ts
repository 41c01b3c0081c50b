// Reading a set-up of either form: preset squads or players' own.
import { Refusal, parseOrRefuse } from '@engine/refusal';
import { SIDES, type RuleId } from '@shared/play';
import { defaultMapFor } from '@shared/x-wing/maps';
import {
  MAX_SEATS,
  MIN_CUSTOM_SEATS,
  MIN_SEATS,
  RANDOM,
  USUAL_ROUNDS,
  customSetupSchema,
  defaultSetup,
  isCustom,
  setupSchema,
  type AnySetup,
} from '@shared/x-wing/setup';
import { checkMap } from '../map-file';
import { DEFAULT_MAP } from '../maps';
import { checkClock } from '../time-to-port';
import { customSeatsOf, problemsOf } from './seats';
import { checkCardsExist } from '../../../squads/legality';
import { randomSeats } from '../../../squads/random';

const USUAL_PLAYERS = 6;

/** The rule that a wrong value breaks in each field of a set-up. */
const FIELD_RULES: Record<string, RuleId> = {
  rebels: 'RU-2',
  imperialSeats: 'RU-1',
  rounds: 'RU-54',
  turrets: 'RU-55',
  hanRound: 'RU-56',
  tiesReturn: 'RU-57',
  'squads.rebels': 'RU-9',
  'squads.imperials': 'RU-9',
};

/** The port must be in reach, and Han must come, before the last round is over. */
function checkRounds(setup: AnySetup): void {
  const { map = DEFAULT_MAP, rounds = USUAL_ROUNDS } = setup;
  checkClock(map, rounds, (soonest) => `Use a shorter map, or play ${soonest} rounds or more.`);
  if (!isCustom(setup) && setup.hanRound !== undefined && setup.hanRound > rounds)
    throw new Refusal({
      reason: `Han cannot arrive in round ${setup.hanRound}: the game ends with round ${rounds}.`,
      rule: 'RU-56',
    });
}

/** Its shape, its cards and its map. A table that is merely illegal passes, so that it can be shown with the reasons. */
export function readSetup(input: unknown): AnySetup {
  const schema = typeof input === 'object' && input !== null && 'squads' in input ? customSetupSchema : setupSchema;
  const badField = schema.safeParse(input).error?.issues[0]?.path.join('.');
  const setup = parseOrRefuse<AnySetup>(schema, input, 'That set-up', FIELD_RULES[badField ?? '']);
  for (const squad of isCustom(setup) ? SIDES.flatMap((side) => setup.squads[side]) : []) {
    if (squad !== RANDOM) checkCardsExist(squad);
  }
  const read = setup.map === undefined ? setup : { ...setup, map: checkMap(setup.map, { mayBeSaved: true }) };
  checkRounds(read);
  return read;
}

export function playableSetup(input: unknown): AnySetup {
  const setup = readSetup(input);
  if (setup.map !== undefined) checkMap(setup.map, { rounds: setup.rounds });
  const seats = isCustom(setup) ? customSeatsOf(setup) : [];
  const problems = seats.flatMap((seat) => problemsOf(seat, seats).map((problem) => ({ seat, ...problem })));
  const reason = problems.map((problem) => `${problem.seat.label}: ${problem.reason}`).join(' ');
  if (problems[0]) throw new Refusal({ reason, rule: problems[0].rule });
  return setup;
}

/** The Rebels take the odd seat. */
export function seatsForPlayers(players: number, fewest: number): [rebels: number, imperials: number] {
  if (players < fewest * 2 || players > MAX_SEATS * 2) {
    throw new Refusal({ reason: `The Trench Run takes ${fewest * 2} to ${MAX_SEATS * 2} players.`, rule: 'RU-1' });
  }
  return [Math.ceil(players / 2), Math.floor(players / 2)];
}

/** MAP-9. The map goes into the set-up, so that the game keeps it. Settings that are wrong are left, to be refused. */
function presetSetup(players: number, settings: Record<string, unknown>): unknown {
  const setup = { ...defaultSetup(...seatsForPlayers(players, MIN_SEATS)), ...settings };
  const { data } = setupSchema.safeParse(setup);
  return data && data.map === undefined ? { ...setup, map: defaultMapFor(data) } : setup;
}

/** The setting `squads: "random"` stands for a random squad in every seat. */
export function usualSetup(players = USUAL_PLAYERS, settings: Record<string, unknown> = {}): unknown {
  if (!('squads' in settings)) return presetSetup(players, settings);
  if ('hanRound' in settings)
    throw new Refusal({
      reason: `With players' own squads no Rebel arrives late, so there is no "hanRound".`,
      rule: 'RU-56',
    });
  if (settings.squads instanceof Object && !Array.isArray(settings.squads)) return { hardTurrets: false, ...settings };
  if (settings.squads !== RANDOM) throw new Refusal(`The setting "squads" can only be "${RANDOM}".`);
  const [rebels, imperials] = seatsForPlayers(players, MIN_CUSTOM_SEATS).map(randomSeats);
  return { hardTurrets: false, ...settings, squads: { rebels, imperials } };
}
