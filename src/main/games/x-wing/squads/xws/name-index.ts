// Every first-edition card that a file might name. The two tables of cards that are not in the game hold facts from
// guidokessels/xwing-data 1.0.1 (MIT licence).
import { attachment } from '@engine/memory';
import { allCards } from '../../cards/registry';
import { chassis } from '../../cards/ships';
import { folded, nearestAmong } from '@engine/files/spelling';
import { allPilots, allUpgrades, sideOf } from '../legality';
import { FACTION_OF, keyOf } from './dialects';
import laterPilots from './later-pilots.tsv?raw';
import laterUpgrades from './later-upgrades.tsv?raw';

export interface XwsCard {
  xws: string;
  name: string;
  /** A pilot's ship or an upgrade's slot, as printed. */
  place: string;
  points: number;
  faction?: string;
  /** Its card in the game. A later card has none. */
  id?: string;
}

const HEROES_OF_THE_RESISTANCE = '-swx57';

class NameIndex {
  readonly listings: XwsCard[];
  readonly nearestName: (typed: string) => string | undefined;
  private readonly byKey: Map<string, { listing: XwsCard }[]>;

  /** The game's own cards come first, so that they win a tie. */
  constructor(own: XwsCard[], laterTable: string) {
    const later = laterTable
      .trim()
      .split(/\r?\n/)
      .slice(1)
      .map((row): XwsCard => {
        const [place = '', xws = '', name = '', points, faction] = row.split('\t');
        return { place, xws, name, points: Number(points), faction };
      });
    this.listings = [...own, ...later];
    this.nearestName = nearestAmong(this.listings.map(({ name }) => name));
    const keyed = this.listings.flatMap((listing) => {
      const { xws, name, place, faction = '' } = listing;
      // Builders tell cards of one name apart as in "R2-D2 (Crew)", "Boba Fett (Scum)" and "Han Solo (TFA)".
      const marks = ['', place, faction, ...(xws.endsWith(HEROES_OF_THE_RESISTANCE) ? ['tfa'] : [])];
      const keys = [xws, ...marks.map((mark) => name + mark)].map(folded);
      return [...new Set(keys)].map((key) => ({ key, listing }));
    });
    this.byKey = Map.groupBy(keyed, ({ key }) => key);
  }

  called(typed: string): XwsCard[] {
    return this.byKey.get(keyOf(typed))?.map(({ listing }) => listing) ?? [];
  }
}

function indexCards() {
  const ownPilots = allPilots().map((flyer) => {
    const { id, name, points } = flyer;
    return { id, xws: id, name, points, place: chassis[flyer.chassis].name, faction: FACTION_OF[sideOf(flyer)] };
  });
  const ownUpgrades = allUpgrades().map(({ id, xws = id, name, points, slot }) => ({
    id,
    xws,
    name,
    points,
    place: slot,
  }));
  const pilots = new NameIndex(ownPilots, laterPilots);
  const ships = new Set(pilots.listings.map(({ place }) => folded(place)));
  return { pilots, upgrades: new NameIndex(ownUpgrades, laterUpgrades), ships };
}

/** Indexing every name takes time that start-up should not pay, so it is done on first use and kept with the cards. */
const indexes = attachment<ReturnType<typeof indexCards>>();

export const nameIndex = () => indexes.get(allCards()) ?? indexes.set(allCards(), indexCards());
