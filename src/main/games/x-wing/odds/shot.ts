import { sum } from '@engine/statistics';
import { totalOf } from '@shared/parts';
import { listed } from '@shared/words';
import type { ShotOdds } from '@shared/x-wing/aids';
import type { XWingDecision, XWingOption } from '@shared/x-wing/decision';
import { PORT, type Ship, type Shot, type Table } from '@shared/x-wing/table';
import { minesUnder } from '../rules/actions/bomb-reach';
import { attackOn } from '../rules/combat/dice';
import { diceFor } from '../rules/combat/dice-pools';
import { sourcesIn, type DiceWindow } from '../rules/combat/dice-window';
import { splashVictims } from '../rules/combat/splash';
import { weaponOf } from '../rules/combat/targeting';
import { baseOf, piece } from '../rules/pieces';
import { cardThat, firesByFocus, reactsTo, secondaryWeaponsOf } from '../rules/stats';
import { FIXED_RANGE } from '../scenarios/trench-run/aiming';
import { landingFor } from '../scenarios/trench-run/moves/landing';
import { prospectOfAttack, prospectsInRoll } from './attack';
import { lethalChance, orderFor, type Prospect } from './prospect';
import { declared, inMidRoll } from './sandbox';

/** `assumed` has a sentence for each thing that the figures take for granted or leave out. */
export function oddsOf(table: Table, shot: Shot, prospect: Prospect, assumed: string[] = []): ShotOdds {
  if (shot.target === PORT) return { at: 'port', win: lethalChance(prospect) };
  const { mean, ejected } = prospect;
  // Rounding leaves the chances summing to just under 1, and a certain result must show as 100%.
  const total = sum(prospect.damage);
  const damage = prospect.damage.map((chance) => chance / total);
  return {
    at: 'ship',
    damage: damage.slice(0, damage.findLastIndex((chance) => chance > 0) + 1),
    lethal: damage.length - 1,
    mean,
    destroy: lethalChance(prospect) / total,
    eject: piece(table, shot.target).area === 'trench' ? ejected / total : null,
    assumed,
  };
}

/** Null for an option that is not a shot. */
export function optionOdds(table: Table, option: XWingOption): ShotOdds | null {
  const { ship, target, weapon, byFocus, shot: offered } = option;
  if (!ship || !target || !weapon || !offered) return null;
  const shot = { attacker: ship, target, weapon, range: offered.range };
  const extraDice = totalOf(offered.parts.red) - totalOf(diceFor(table, shot).red);
  const prospect = prospectOfAttack(declared(table, shot, { extraDice, nth: offered.nth, byFocus }));
  const omitted = target === PORT ? [] : omissionsOf(table, shot, offered.nth);
  return oddsOf(table, shot, prospect, [...prospect.assumed, ...omitted]);
}

/** A sentence for each thing that a shot can do and that its figures leave out. */
function omissionsOf(table: Table, shot: Shot, nth: number): string[] {
  const [attacker, target] = [piece(table, shot.attacker), piece(table, shot.target)];
  const weapon = weaponOf(attacker, shot.weapon);
  const splashed = weapon.splashes ? splashVictims(table, shot).map(({ name }) => name) : [];
  const landsOnMine =
    target.slot && table.bombs && minesUnder(table, baseOf(target, landingFor(table, target).pose)).length > 0;
  return [
    nth === 1 && reactsTo(attacker, 'extraAttack') && 'Leaves out the second attack that may follow a miss.',
    splashed.length > 0 && `Leaves out the blast: a hit also does 1 damage to ${listed(splashed)}.`,
    landsOnMine && `Leaves out the mine that ${target.name} would land on if ejected.`,
    weapon.ion &&
      target.base === 'large' &&
      `A large ship drifts only with 2 ion tokens, and ${target.name} has ${target.tokens.ion}.`,
    cardThat(target, 'lingers') && `Lethal damage removes ${target.name} only when the Combat phase ends.`,
  ].filter((sentence) => typeof sentence === 'string');
}

/** The chance of winning if this ship, as it is and unaided, fired at the port with this many Stay on Target tokens. */
export function portChance(table: Table, ship: Ship, tokens: number): number {
  const torpedo = secondaryWeaponsOf(ship).find(({ weapon }) => weapon.attacksPort);
  if (!torpedo) return 0;
  const alone = { ...table, ships: [ship], turrets: [] };
  const shot = { attacker: ship.id, target: PORT, weapon: torpedo.id, range: FIXED_RANGE };
  const chanceBy = (byFocus?: true) =>
    lethalChance(prospectOfAttack(declared(alone, shot, { extraDice: tokens, byFocus })));
  if (ship.tokens.focus === 0 || !firesByFocus(ship)) return chanceBy();
  return ship.locks.includes(PORT) ? Math.max(chanceBy(), chanceBy(true)) : chanceBy(true);
}

interface Ranked {
  option: XWingOption;
  prospect: Prospect;
  /** A card asks something for it, such as stress. */
  hasPrice: boolean;
}

/** The best for the chooser comes first. Of two that are as good, it is the one that spends less. */
export function rankedDiceOptions(table: Table, { ship, pool, options }: XWingDecision): Ranked[] {
  if (!pool) return [];
  const { attacker, dice } = attackOn(table);
  const window: DiceWindow = { type: 'modifyDice', pool, by: ship === attacker ? 'attacker' : 'defender' };
  const sources = sourcesIn(table, window);
  const prospectOf = prospectsInRoll(inMidRoll(table), window, dice);
  const order = orderFor(window.by);
  return options
    .map((option) => {
      const source = sources.find(({ id }) => option.id === id || option.id.startsWith(`${id}:`));
      const hasPrice = source?.card !== undefined && source.cost.some(({ type }) => type !== 'announce');
      const spends = !source ? 0 : source.card && !hasPrice ? 1 : 2;
      return { option, hasPrice, spends, prospect: prospectOf(source && { source, picked: option.dice ?? [] }) };
    })
    .sort((a, b) => order(a.prospect, b.prospect) || a.spends - b.spends);
}
