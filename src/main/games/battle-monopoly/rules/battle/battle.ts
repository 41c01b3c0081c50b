// Property Combat from declaration to aftermath (BM-40 to BM-55, BR-59 to BR-69).
import type { Muster } from '@shared/battle-monopoly/aids';
import { groupOf } from '@shared/battle-monopoly/board';
import { nameOf, sideOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { regionName, spaceName, spaceNames } from '@shared/battle-monopoly/edition';
import type { Fleet } from '@shared/battle-monopoly/events';
import { FIGHTER_POINTS } from '@shared/battle-monopoly/figures';
import { forceInWords } from '@shared/battle-monopoly/phrases';
import { playerIn, type Battle, type Roll, type Table } from '@shared/battle-monopoly/table';
import { listed } from '@shared/words';
import { rollStrength } from '../dice';
import type { Frame, FrameOf } from '../frames';
import { transfer } from '../money/cash';
import { currentBattle } from '../players';
import { occupy } from '../property/buying';
import { changeDeed, logDeeds, returnToBank, reviewRegions, spreadUnits } from '../property/deeds';
import { UNITS, brokenBans, hasUnitsOn, ownerOf, unitsIn } from '../property/holdings';
import { spanOver } from '../spans';
import { announce, interrupt, note, type Play } from '../state';
import { REDIRECT_COST, regroupingLots } from './battle-options';
import { inflict } from './casualties';
import { attackingLots, defendingLots, isSupported, mercFee, musters, regionLots, whyMercsRefuse } from './musters';

const MERCS_REFUSED = 'The mercs refused to attack a force that is not weaker than theirs.';

function defenderOf(table: Table, target: number): CharacterId {
  const owner = ownerOf(table, target);
  if (!owner) throw new Error(`Nobody owns ${spaceName(table, target)}.`);
  return owner;
}

function announceTarget(play: Play, battle: Battle): void {
  const { attacker, from, target, defender } = battle;
  const text = `${nameOf(attacker)}'s fleet from ${regionName(play.table, from)} attacked ${nameOf(defender)}'s ${spaceName(play.table, target)}.`;
  const sides = musters(play.table, battle);
  announce(play, { type: 'battleBegan', player: attacker, from, target, defender, sides, rule: 'BM-40', text });
}

export function declareBattle(play: Play, { player, from, target }: FrameOf<'declareBattle'>): void {
  const { table } = play;
  const defender = defenderOf(table, target);
  table.battle = { attacker: player, from, target, defender, supported: {}, exchanges: 0, isOver: false };
  announceTarget(play, table.battle);
}

export function redirect(play: Play, { player, target }: FrameOf<'redirect'>): void {
  const battle = currentBattle(play.table);
  transfer(play, player, 'bank', REDIRECT_COST, 'BR-67', 'to redirect the attack');
  Object.assign(battle, { target, defender: defenderOf(play.table, target) });
  if (isSupported(battle)) battle.supported[battle.defender] = target;
  announceTarget(play, battle);
}

export function offerSupport(play: Play): void {
  interrupt(play, { type: 'support', player: currentBattle(play.table).defender });
}

export function callSupport(play: Play, { player }: FrameOf<'callSupport'>): void {
  const battle = currentBattle(play.table);
  battle.supported[player] = battle.target;
  note(play, player, 'BR-64', `${nameOf(player)} called support from the rest of the region.`);
}

export function stopBattle({ table }: Play): void {
  currentBattle(table).isOver = true;
}

/** BR-66: mercs weigh the odds before every exchange, and are paid before the first. */
export function rallyMercs(play: Play): void {
  const { table } = play;
  const battle = currentBattle(table);
  if (whyMercsRefuse(table, battle)) {
    note(play, battle.attacker, 'BR-66', MERCS_REFUSED);
    stopBattle(play);
  } else if (battle.exchanges === 0) {
    const fee = mercFee(table, attackingLots(table, battle));
    transfer(play, battle.attacker, 'bank', fee, 'BR-66', 'for the mercs to attack');
  }
}

/** The defence has fallen. `isConquered` is whether an attacking unit lives to claim it (BM-47, BM-51, BM-53, BM-54). */
function takeTarget(play: Play, battle: Battle, isConquered: boolean): void {
  const { table } = play;
  const { attacker, defender, target } = battle;
  const inRegion = regionLots(table, battle);
  const lost = isSupported(battle) ? inRegion : [target];
  for (const space of lost) returnToBank(table, space);
  if (isConquered) changeDeed(table, target, { claim: spanOver([{ id: attacker }]) });
  const [rule, forfeit] = lost.length > 1 ? ['BM-47', ', since every supporting unit died'] : ['BM-53', ''];
  const text = `${nameOf(defender)} lost ${listed(spaceNames(table, lost))} to the bank${forfeit}.`;
  logDeeds(play, lost, defender, rule, text);

  if (hasUnitsOn(table, inRegion)) {
    const { lostLots } = playerIn(table, defender);
    if (!lostLots.includes(target)) lostLots.push(target);
    const missing = lostLots.filter((lot) => groupOf(lot) === groupOf(target) && ownerOf(table, lot) !== defender);
    const until = `${listed(spaceNames(table, missing))} ${missing.length > 1 ? 'are' : 'is'} regained`;
    note(play, defender, 'BR-65', `${nameOf(defender)}'s region is broken: no ${brokenBans(table)} until ${until}.`);
  }
  reviewRegions(play);
  if (!isConquered) return;
  if (playerIn(table, attacker).space === target) occupy(play, attacker, target);
  else
    note(
      play,
      attacker,
      'BR-69',
      `${nameOf(attacker)} can take ${spaceName(table, target)} free by landing on it next turn.`,
    );
}

/** BR-59, BR-63: each side's whole total damages the other at the same time. */
export function exchangeFire(play: Play): void {
  const { table } = play;
  const battle = currentBattle(table);
  const { from, target } = battle;
  const [attacking, defending] = [attackingLots(table, battle), defendingLots(table, battle)];
  const sides = musters(table, battle);
  const [attackRoll, defenceRoll] = [rollStrength(play, sides.attack), rollStrength(play, sides.defence)];
  const suffer = ({ player, force, areMercs }: Muster, lots: number[], roll: Roll, incoming: Roll): Fleet => ({
    player,
    areMercs,
    before: force,
    lost: inflict(table, lots, sideOf(player), incoming.total),
    roll,
  });
  const attack = suffer(sides.attack, attacking, attackRoll, defenceRoll);
  const defence = suffer(sides.defence, defending, defenceRoll, attackRoll);
  battle.exchanges++;

  const tally = ({ player, roll }: Fleet, enemy: Fleet) =>
    `${nameOf(player)} scored ${roll.total} and destroyed ${forceInWords(enemy.lost, sideOf(enemy.player), enemy.areMercs)}.`;
  const text = `${tally(attack, defence)} ${tally(defence, attack)}`;
  announce(play, { type: 'exchanged', player: attack.player, from, target, attack, defence, rule: 'BR-59', text });
  logDeeds(play, [...attacking, ...defending], null, 'BR-62');

  const isOverrun = unitsIn(defence.before) > 0 ? !hasUnitsOn(table, defending) : attackRoll.total >= FIGHTER_POINTS;
  const hasSurvivors = hasUnitsOn(table, attacking);
  if (!hasSurvivors) note(play, attack.player, 'BM-55', `${nameOf(attack.player)}'s fleet was wiped out.`);
  if (isOverrun && (hasSurvivors || isSupported(battle))) takeTarget(play, battle, hasSurvivors);
}

export function offerToPressOn(play: Play): void {
  const { table } = play;
  const battle = currentBattle(table);
  // If there is no other lot to attack, the battle now ends without a question, so the log has to say why.
  if (whyMercsRefuse(table, battle)) note(play, battle.attacker, 'BR-66', MERCS_REFUSED);
  interrupt(play, { type: 'pressOn', player: battle.attacker });
}

export function offerRegrouping(play: Play): void {
  const defenders = Object.keys(currentBattle(play.table).supported) as CharacterId[];
  interrupt(play, ...defenders.map((player): Frame => ({ type: 'regroup', player })));
}

export function redistribute(play: Play, { player }: FrameOf<'redistribute'>): void {
  const lots = regroupingLots(play.table, player);
  for (const unit of UNITS) spreadUnits(play.table, lots, unit);
  logDeeds(play, lots, player, 'BM-48', `${nameOf(player)} spread the survivors evenly.`);
}

export function endBattle(play: Play): void {
  const { target, defender } = currentBattle(play.table);
  const isHeld = ownerOf(play.table, target) === defender;
  play.table.battle = null;
  const text = `The battle is over${isHeld ? `, and ${nameOf(defender)} keeps ${spaceName(play.table, target)}` : ''}.`;
  announce(play, { type: 'battleEnded', rule: 'BM-52', text });
  reviewRegions(play);
}
