// Squads to fly without building one. Each is written for 100 points, and fitted to any other total.
import type { ReadyMade } from '@shared/x-wing/dogfight';
import type { Member, Squad } from '@shared/x-wing/squad';
import type { CardId } from '@shared/x-wing/table';
import { pilot, upgrade } from '../../cards/registry';
import { cheapestPilotOf, pointsLeft, sideOf } from '../../squads/legality';
import { ship } from '../../squads/presets';
import { summaryOf } from '../../squads/worksheet';

interface Plan {
  name: string;
  blurb: string;
  /** Those that matter most come first, and so do their upgrades. */
  ships: Member[];
  /** Makes up the numbers at another total. */
  wingman: CardId;
}

/** Saved set-ups hold these ids. */
const PLANS: Record<string, Plan> = {
  'red-aces': {
    name: 'Red aces',
    blurb: 'Skilled X-wings that move last and fire first. Keep them close, and pick one target.',
    ships: [
      ship('lukeskywalker', 'r2d2', 'marksmanship'),
      ship('wedgeantilles', 'pushthelimit', 'r2astromech'),
      ship('biggsdarklighter', 'r2f2', 'shieldupgrade'),
    ],
    wingman: 'rookiepilot',
  },
  'garvens-flight': {
    name: "Garven's flight",
    blurb: 'Plain X-wings with little to remember. Fly them abreast, take focus and trade shots.',
    ships: [
      ship('garvendreis', 'r5astromech'),
      ship('biggsdarklighter'),
      ship('redsquadronpilot', 'r2astromech'),
      ship('redsquadronpilot', 'r2astromech'),
    ],
    wingman: 'rookiepilot',
  },
  'ion-net': {
    name: 'Ion net',
    blurb: 'Y-wing turrets fire all round. Ionise a ship, and it drifts onto a rock or into your guns.',
    ships: [
      ship('dutchvander', 'ioncannonturret', 'r2astromech'),
      ship('goldsquadronpilot', 'ioncannonturret'),
      ship('redsquadronpilot', 'protontorpedoes'),
      ship('rookiepilot'),
    ],
    wingman: 'goldsquadronpilot',
  },
  'smugglers-run': {
    name: "Smuggler's run",
    blurb: 'The Falcon fires in any direction, so circle the fight. Its large base finds every rock.',
    ships: [
      ship('hansolo', 'millenniumfalcon', 'determination', 'gunner', 'chewbaccacrew'),
      ship('rookiepilot'),
      ship('rookiepilot', 'r2astromech'),
    ],
    wingman: 'rookiepilot',
  },
  'green-arrows': {
    name: 'Green arrows',
    blurb: 'A-wings are quick and hard to hit, but their guns are light. Boost in to range 1.',
    ships: [
      ship('tychocelchu', 'pushthelimit', 'concussionmissiles'),
      ship('arvelcrynyd'),
      ship('greensquadronpilot', 'pushthelimit'),
      ship('greensquadronpilot', 'pushthelimit'),
    ],
    wingman: 'prototypepilot',
  },
  'vaders-wing': {
    name: "Vader's wing",
    blurb: 'Vader takes two actions, with picked TIE pilots round him. Close in from two sides.',
    ships: [
      ship('darthvader', 'squadleader'),
      ship('backstabber'),
      ship('maulermithel'),
      ship('howlrunner', 'swarmtactics'),
      ship('darkcurse'),
    ],
    wingman: 'obsidiansquadronpilot',
  },
  'howling-swarm': {
    name: 'Howling swarm',
    blurb: 'Many cheap TIEs that reroll a die beside Howlrunner. Hold the formation, and block.',
    ships: [
      ship('howlrunner', 'stealthdevice', 'determination'),
      ...Array.from({ length: 4 }, () => ship('academypilot')),
      ship('nightbeast'),
      ship('wingedgundark'),
    ],
    wingman: 'academypilot',
  },
  'fels-sabres': {
    name: "Fel's sabres",
    blurb: 'Interceptors hit hard and have no shields. Boost and roll out of every arc.',
    ships: [
      ship('soontirfel', 'pushthelimit', 'stealthdevice'),
      ship('turrphennir', 'veteraninstincts'),
      ship('sabersquadronpilot'),
      ship('avengersquadronpilot'),
    ],
    wingman: 'alphasquadronpilot',
  },
  'hired-guns': {
    name: 'Hired guns',
    blurb: 'Firesprays are tough, fire astern and drop bombs. Let the enemy chase you.',
    ships: [
      ship('bobafett', 'pushthelimit', 'gunner', 'seismiccharges', 'ioncannon'),
      ship('krassistrelix', 'heavylasercannon', 'proximitymines', 'mercenarycopilot'),
    ],
    wingman: 'bountyhunter',
  },
  'missile-screen': {
    name: 'Missile screen',
    blurb: 'Shielded TIEs with missiles, behind a cheap escort. Lock early, and strike once and hard.',
    ships: [
      ship('maarekstele', 'concussionmissiles', 'marksmanship'),
      ship('obsidiansquadronpilot'),
      ship('stormsquadronpilot', 'clustermissiles'),
      ship('obsidiansquadronpilot'),
      ship('obsidiansquadronpilot'),
    ],
    wingman: 'tempestsquadronpilot',
  },
};

/** What spare points buy, since any ship can carry it. */
const SPARE = 'shieldupgrade';

/** Its own pilots first. A squad that has them all then takes its upgrades, and one that has not takes wingmen. */
function fitted({ name, ships: written, wingman }: Plan, points: number): Squad {
  const squad: Squad = { name, side: sideOf(pilot(wingman)), ships: [] };
  const canBuy = (held: { points: number }) => held.points <= pointsLeft(squad, { points });
  const addWingmen = () => {
    for (const flyer of [pilot(wingman), cheapestPilotOf(squad.side)])
      while (canBuy(flyer)) squad.ships.push(ship(flyer.id));
  };
  const kept = written.filter((member) => canBuy(pilot(member.pilot)) && squad.ships.push(ship(member.pilot)));
  if (kept.length < written.length) addWingmen();
  for (const [place, member] of kept.entries())
    for (const id of member.upgrades) if (canBuy(upgrade(id))) squad.ships[place]?.upgrades.push(id);
  addWingmen();
  for (const { upgrades } of squad.ships) {
    const hasRoom = upgrades.every((id) => upgrade(id).slot !== upgrade(SPARE).slot);
    if (hasRoom && canBuy(upgrade(SPARE))) upgrades.push(SPARE);
  }
  return squad;
}

export const readyMadeAt = (points: number): ReadyMade[] =>
  Object.entries(PLANS).map(([id, plan]) => {
    const { squad, pilots, points: spent } = summaryOf(fitted(plan, points), { points });
    return { id, blurb: plan.blurb, squad, pilots, points: spent };
  });
