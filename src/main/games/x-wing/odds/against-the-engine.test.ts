// The odds on offer against attacks that the charts resolve, with seeded dice and a player who knows nothing of the odds.
import { seededChance, shuffled } from '@engine/chance';
import type { XWingDecision } from '@shared/x-wing/decision';
import type { Ship } from '@shared/x-wing/table';
import { expect, it } from 'vitest';
import { trenchRun } from '..';
import { diceShowing } from '../rules/combat/dice';
import { piece } from '../rules/pieces';
import type { Play } from '../rules/state';
import { chassisOf, damageOn, isDestroyed } from '../rules/stats';
import type { State } from '../stepping';
import { inSpace, rock } from '../testing/open-space';
import type { Scenario, ShipSpec } from '../testing/scenario';
import { FALCON, ION_TURRET, TIE, TORPEDO, VADER, X_WING, Y_WING } from '../testing/shorthand';
import { duel, openTable, takeAim } from '../testing/tables';
import { shownOdds } from './testing/shown';

/** For each situation. Raise it for a sharper check. */
const ATTACKS = Number(process.env.ODDS_ATTACKS ?? 400);
/** A fair sample strays this many standard errors about once in 16,000 comparisons. */
const SIGMAS = 4;

const CLUSTER = 'clustermissiles';

/** Rerolls first, then cards, then tokens, whenever they change a die. Han rerolls fewer than 2 hits of 3. */
function plainChoice({ table }: Play, { kind, options, ship: id }: XWingDecision): string {
  const worst = ['deal:directhit', 'deal:minorexplosion'].find((card) => options.some(({ id }) => id === card));
  if (kind !== 'dice') return worst ?? options[0]!.id;
  const ship = piece(table, id!);
  const usesFocus = ship.tokens.focus > 0 || ship.primed.includes('marksmanship');
  const useful = options.filter(({ id, dice }) => {
    if (id === FALCON) return diceShowing(table.attack!, 'red', 'hit', 'crit').length < 2;
    if (/:(hit|crit)$/.test(id) !== id.startsWith('elusiveness')) return false;
    return dice?.length && !(usesFocus && id.endsWith('focus') && id.includes(':'));
  });
  return (useful.find(({ verb }) => verb === 'reroll') ?? useful[0])?.id ?? 'decline';
}

/** The same table, with new dice and every unseen card shuffled and dealt again. */
function redealt(state: State, seed: number): State {
  const secrets = structuredClone(state.context.secrets);
  secrets.chance = seededChance(seed);
  for (const side of ['rebels', 'imperials'] as const) {
    const ships = state.context.table.ships.filter((ship) => ship.side === side);
    const unseen = [...secrets.decks[side].draw, ...ships.flatMap(({ id }) => secrets.faceDown[id] ?? [])];
    const draw = shuffled(secrets.chance, unseen);
    for (const { id, faceDown } of ships) secrets.faceDown[id] = draw.splice(0, faceDown);
    secrets.decks[side].draw = draw;
  }
  return { ...state, context: { ...state.context, secrets } };
}

function resolved(start: State, shot: string): Play {
  let state = start;
  do {
    const decision = trenchRun.decisions(state)[0]!;
    const option = state === start ? shot : plainChoice(state.context, decision);
    state = trenchRun.choose(state, { seat: decision.seat, decision: decision.id, option }).state as State;
  } while (state.context.table.attack && !state.context.result);
  return state.context;
}

const lifeOf = (ship: Ship) =>
  ship.area === 'destroyed' || isDestroyed(ship) ? 0 : ship.shields + chassisOf(ship).hull - damageOn(ship);

function expectShare(what: string, happened: boolean[], chance: number) {
  // One attack's grace, since a rare result is not normally distributed.
  const allowed = chance === 0 ? 0 : SIGMAS * Math.sqrt(ATTACKS * chance * (1 - chance)) + 1;
  expect(Math.abs(happened.filter(Boolean).length - ATTACKS * chance), what).toBeLessThanOrEqual(allowed);
}

const inTrench = (attacker: string, a: ShipSpec, defender: string, d: ShipSpec) =>
  openTable().add('a', attacker, a).add('d', defender, d);
const atPort = (kit: Partial<ShipSpec>) =>
  openTable().add('a', 'garvendreis', { at: '6RM', upgrades: [TORPEDO, 'r5k6'], locks: ['port'], ...kit });

function underHardTurret() {
  const table = openTable({ turrets: true, setup: { hardTurrets: true } }).add('d', Y_WING, { at: '3RM', shields: 0 });
  table.play.table.turrets = table.play.table.turrets.flatMap((turret) =>
    turret.slot?.zone === 3 ? [{ ...turret, id: 'a', lentSkill: 1 }] : [],
  );
  return table;
}

const LUKE = { pilot: 'lukeskywalker', upgrades: ['determination'] };
const MAULER = { pilot: 'maulermithel', upgrades: ['marksmanship'], primed: ['marksmanship'] };
const BETWEEN = rock([780, 810], [270, 330]);
const SHARP = { focus: 1, locks: ['d'] };

// prettier-ignore
const SITUATIONS: [string, () => Scenario, string?][] = [
  ['focus and lock at range 1, against focus and evade', () => duel({ pilot: X_WING, ...SHARP }, { pilot: VADER, focus: 1, evade: 1 }, 1)],
  ['a lock alone at range 3, with R5-K6', () => duel({ pilot: X_WING, locks: ['d'], upgrades: ['r5k6'] }, TIE, 3)],
  ['Wedge against a damaged TIE', () => duel({ pilot: 'wedgeantilles', focus: 1 }, { pilot: TIE, faceUp: ['structuraldamage'] })],
  ['a torpedo with a focus', () => duel({ pilot: Y_WING, upgrades: [TORPEDO], ...SHARP }, TIE), `${TORPEDO}:d`],
  ["Han's reroll", () => duel(FALCON, { pilot: TIE, faceDown: 1 })],
  ['Marksmanship against Luke with Determination', () => duel(MAULER, { ...LUKE, shields: 0 }, 1)],
  ['an injured Luke', () => duel({ pilot: VADER, ...SHARP }, { ...LUKE, shields: 1, faceUp: ['injuredpilot'] }, 1)],
  ['crits on a bare Y-wing', () => duel(MAULER, { pilot: Y_WING, shields: 0 }, 1)],
  ['Chewbacca', () => duel(MAULER, { pilot: FALCON, shields: 0, faceDown: 5, upgrades: ['chewbaccacrew'] }, 1)],
  ['Draw Their Fire', () => duel(MAULER, { pilot: Y_WING, shields: 0 }, 1).add('han', FALCON, { at: [790, 400, 0], shields: 0, upgrades: ['drawtheirfire', 'chewbaccacrew'] })],
  ['Backstabber against R2-F2 in the trench', () => inTrench('backstabber', { at: '2IM', focus: 1 }, X_WING, { at: '2RM', shields: 1, faceDown: 1, upgrades: ['r2f2'], primed: ['r2f2'] })],
  ['Determination in the trench', () => inTrench(MAULER.pilot, { at: '2IL', upgrades: MAULER.upgrades, primed: MAULER.primed }, X_WING, { at: '2RM', shields: 0, upgrades: ['determination'] })],
  ['ion in the trench', () => inTrench(Y_WING, { at: '2RM', upgrades: [ION_TURRET], focus: 1 }, TIE, { at: '2IM' }), `${ION_TURRET}:d`],
  ['a harder turret', underHardTurret],
  ['the port', () => atPort({ stayOnTarget: 2, focus: 1 }), `${TORPEDO}:port`],
  ['the port, keeping the tokens', () => atPort({ stayOnTarget: 2 }), `${TORPEDO}:port:keep-tokens`],
  ['Howlrunner', () => duel(TIE, Y_WING).add('leader', 'howlrunner', { at: [700, 400, 0] })],
  ['Elusiveness', () => duel({ pilot: X_WING, focus: 1 }, { pilot: VADER, shields: 3, upgrades: ['elusiveness'] })],
  ['Krassis with a Heavy Laser Cannon', () => duel({ pilot: 'krassistrelix', upgrades: ['heavylasercannon'] }, { pilot: Y_WING, shields: 0 }), 'heavylasercannon:d'],
  ['Deadeye, keeping the lock', () => duel({ pilot: 'tychocelchu', upgrades: ['deadeye', 'assaultmissiles'], ...SHARP }, TIE), 'assaultmissiles:d:focus'],
  ['Maarek', () => duel({ ...MAULER, pilot: 'maarekstele' }, { pilot: FALCON, shields: 0 }, 1)],
  ['two rolls', () => duel({ pilot: VADER, upgrades: [CLUSTER], locks: ['d'], focus: 2 }, { pilot: Y_WING, shields: 1 }), `${CLUSTER}:d`],
  ['two rolls at a Stealth Device', () => duel({ pilot: 'maarekstele', upgrades: [CLUSTER], locks: ['d'] }, { pilot: FALCON, shields: 0, upgrades: ['stealthdevice'] }), `${CLUSTER}:d`],
  ['past an asteroid, with Wedge', () => inSpace(duel({ pilot: 'wedgeantilles', ...SHARP }, { pilot: TIE, focus: 1 }), [BETWEEN])],
  ['two rolls past an asteroid', () => inSpace(duel({ pilot: VADER, upgrades: [CLUSTER], locks: ['d'] }, { pilot: Y_WING, upgrades: ['stealthdevice'] }), [BETWEEN]), `${CLUSTER}:d`],
  ['two rolls in the trench', () => inTrench(VADER, { at: '2IM', upgrades: [CLUSTER], locks: ['d'] }, X_WING, { at: '2RM', shields: 1 }), `${CLUSTER}:d`],
];

it.each(SITUATIONS.map((situation, index) => [situation[0], situation, index] as const))(
  '%s',
  (_name, [, setUp, shot = 'primary:d'], index) => {
    const table = takeAim(setUp());
    const odds = shownOdds(table)[shot]!;
    const ends = Array.from({ length: ATTACKS }, (_, n) => resolved(redealt(table.state, index * ATTACKS + n), shot));
    if (odds.at === 'port') {
      const wins = ends.map(({ result }) => result?.winner === 'rebels');
      return expectShare('won', wins, odds.win);
    }

    const before = table.ship('d');
    const after = ends.map((end) => piece(end.table, 'd'));
    const damage = after.map((ship) => Math.max(0, lifeOf(before) - lifeOf(ship)));
    for (let amount = 0; amount <= lifeOf(before); amount++) {
      const dealt = damage.map((dealt) => dealt === amount);
      expectShare(`${amount} damage`, dealt, odds.damage[amount] ?? 0);
    }
    const destroyed = after.map((ship) => lifeOf(ship) === 0);
    const ejected = after.map((ship) => ship.area !== before.area && lifeOf(ship) > 0);
    expectShare('destroyed', destroyed, odds.destroy);
    expectShare('ejected', ejected, odds.eject ?? 0);

    const variance = odds.damage.reduce((sum, chance, amount) => sum + chance * (amount - odds.mean) ** 2, 0);
    const mean = damage.reduce((sum, dealt) => sum + dealt, 0) / ATTACKS;
    expect(Math.abs(mean - odds.mean)).toBeLessThan(SIGMAS * Math.sqrt(variance / ATTACKS));
  },
  ATTACKS * 60,
);
