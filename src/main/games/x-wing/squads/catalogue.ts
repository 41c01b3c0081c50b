// Every card that a squad can have, as the builder lists it.
import type { Catalogue, Listing, PilotListing, UpgradeListing } from '@shared/x-wing/builder';
import { POINTS_LIMIT } from '@shared/x-wing/squad';
import type { Chassis, Pilot, Upgrade, Weapon } from '../cards/card';
import { pilot } from '../cards/registry';
import { chassis } from '../cards/ships';
import { allPilots, allUpgrades, costOf, sideOf, slotsOf } from './legality';
import { PRESETS } from './presets';
import { profileOf } from './profile';

function listingOf(held: Pilot | Upgrade): Listing {
  const { id, name, text, unique = false, points } = held;
  return { id, name, text, unique, points, cost: costOf(held) };
}

function pilotListing(flyer: Pilot): PilotListing {
  const bare = { pilot: flyer.id, upgrades: [] };
  return {
    ...listingOf(flyer),
    ...profileOf(bare),
    callSign: flyer.callSign,
    chassis: flyer.chassis,
    slots: slotsOf(bare),
  };
}

const inWords = ({ dice, minRange, maxRange }: Weapon) =>
  `Attack ${dice}, range ${minRange === maxRange ? minRange : `${minRange}–${maxRange}`}`;

const upgradeListing = (held: Upgrade): UpgradeListing => ({
  ...listingOf(held),
  slot: held.slot,
  weapon: held.weapon ? inWords(held.weapon) : null,
});

const traitsOf = ({ base, allRound, rearArc }: Chassis) => [
  ...(base === 'large' ? ['Large base'] : []),
  ...(allRound ? ['Fires all round'] : []),
  ...(rearArc ? ['Rear arc'] : []),
];

export const catalogue = (): Catalogue => ({
  limits: POINTS_LIMIT,
  ships: Object.entries(chassis)
    .filter(([id]) => allPilots().some((flyer) => flyer.chassis === id))
    .map(([id, ship]) => ({ id, name: ship.name, side: ship.side, traits: traitsOf(ship) })),
  pilots: Object.fromEntries(allPilots().map((flyer) => [flyer.id, pilotListing(flyer)])),
  upgrades: Object.fromEntries(allUpgrades().map((held) => [held.id, upgradeListing(held)])),
  presets: Object.values(PRESETS).flatMap(({ label, ships }) =>
    ships.slice(0, 1).map((leader) => ({ name: label, side: sideOf(pilot(leader.pilot)), ships })),
  ),
});
