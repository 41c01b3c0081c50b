// What stays fixed while one decision is weighed: who is on whose side, the time left, and who will land where.
import { memoised } from '@engine/memory';
import { LOTS, REGIONS, SPACES, spaceAt } from '@shared/battle-monopoly/board';
import { CHARACTER_IDS, sideOf, type CharacterId } from '@shared/battle-monopoly/characters';
import type { Player, Table } from '@shared/battle-monopoly/table';
import { MIN_ATTACKERS } from '../../rules/battle/battle-options';
import { itemOf } from '../../rules/drawing/belongings';
import { playersLeft } from '../../rules/players';
import { forceOn, hasMercsOn, lotsOwned } from '../../rules/property/holdings';
import { modifierOf } from '../../rules/property/prices';
import { EVEN_ODDS, comingOdds, steadyOdds, type PerSpace } from '../../odds/landings';

/** All that sets the veteran apart from the ace. "It" is the bot, here and in the files beside this one. */
export interface BotStyle {
  /** It counts a win by anyone on its side as its own, even when only one player can win. */
  playsForSide: boolean;
  /** It knows the landing odds, and follows every token through its next two moves. */
  looksAhead: boolean;
  /** It mortgages to buy, to bid and to build, and keeps next to no cash idle. */
  borrows: boolean;
  /** What a dollar of an enemy's is worth against one of its own. Below 1, so that a trade can suit both. */
  rivalry: number;
}

/** Rent is discounted over this many rounds, since war and ruin cut it short. */
const FORESIGHT = 16;
/** A Protocol Droid is lost sooner or later, so its holder still pays this part of Neutral rents. */
const DROID_SHARE = 0.6;

/** The part of the printed rent that each character pays on each space. */
const RENT_SHARES = new Map(CHARACTER_IDS.map((id) => [id, SPACES.map((space) => modifierOf(id, space)?.rent ?? 1)]));

function sharesPaidBy(player: Player): PerSpace {
  const shares = RENT_SHARES.get(player.id) ?? [];
  if (!itemOf(player, 'protocolDroid')) return shares;
  return shares.map((share, space) => (spaceAt(space).alignment === 'neutral' ? share * DROID_SHARE : share));
}

export const hasFleet = (table: Table, id: CharacterId): boolean =>
  REGIONS.some((region) => {
    if (forceOn(table, LOTS[region]).fighters < MIN_ATTACKERS) return false;
    const lots = lotsOwned(table, id, region);
    return forceOn(table, lots).fighters >= MIN_ATTACKERS && !hasMercsOn(table, lots);
  });

export function forecastFor(table: Table, style: BotStyle) {
  const players = playersLeft(table);
  const laterRounds = (table.settings.roundLimit ?? Infinity) - table.round;
  const roundsLeft = laterRounds + table.queue.length / players.length;
  // Once one side is gone, those who are left play each other.
  const hasTeams =
    (style.playsForSide || table.settings.sideVictory) && new Set(players.map(({ id }) => sideOf(id))).size > 1;
  const areAllies = (one: CharacterId, other: CharacterId) =>
    one === other || (hasTeams && sideOf(one) === sideOf(other));
  const opponentsOf = memoised((id: CharacterId) => players.filter((other) => !areAllies(id, other.id)));
  const landingOdds = (id: CharacterId) => (style.looksAhead ? steadyOdds(sideOf(id)) : EVEN_ODDS);

  const paymentsTo = (owner: CharacterId, landingsOf: (payer: Player) => PerSpace[]): PerSpace => {
    const total = SPACES.map(() => 0);
    for (const payer of opponentsOf(owner)) {
      const shares = sharesPaidBy(payer);
      for (const odds of landingsOf(payer)) {
        for (const space of SPACES) total[space] = (total[space] ?? 0) + (odds[space] ?? 0) * (shares[space] ?? 0);
      }
    }
    return total;
  };
  const surplusLandings = ({ id, space, lostTurns, frozen }: Player) => {
    const moves = style.looksAhead && !frozen ? laterRounds + Number(table.queue.includes(id)) - lostTurns : 0;
    const usual = landingOdds(id);
    return comingOdds(sideOf(id), space, moves).map((odds) => odds.map((chance, at) => chance - (usual[at] ?? 0)));
  };
  const faded = Math.exp(-roundsLeft / FORESIGHT);
  const isArmed = memoised((id: CharacterId) => hasFleet(table, id));

  return {
    table,
    style,
    /** Infinite with no round limit. */
    roundsLeft,
    /** What a dollar a round is worth, if it starts after this many rounds. */
    annuity: (wait: number) => FORESIGHT * Math.max(0, Math.exp(-wait / FORESIGHT) - faded),
    /** Everyone is his own ally. */
    areAllies,
    opponentsOf,
    landingOdds,
    /** The printed rents that this owner's opponents would pay on each space in a round, by their sheets. */
    traffic: memoised((owner: CharacterId) => paymentsTo(owner, ({ id }) => [landingOdds(id)])),
    /** How far their next moves, from where they now stand, will exceed that average. */
    extraTraffic: memoised((owner: CharacterId) => paymentsTo(owner, surplusLandings)),
    /** An opponent has regular fighters enough to attack. */
    isThreatened: (id: CharacterId) => opponentsOf(id).some((opponent) => isArmed(opponent.id)),
  };
}
export type IncomeForecast = ReturnType<typeof forecastFor>;
