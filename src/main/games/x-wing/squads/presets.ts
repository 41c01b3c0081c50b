import type { SquadId } from '@shared/x-wing/setup';
import type { Member } from '@shared/x-wing/squad';
import type { CardId } from '@shared/x-wing/table';

interface Preset {
  label: string;
  ships: Member[];
}

const TORPEDO = 'protontorpedoes';
export const ship = (pilot: CardId, ...upgrades: CardId[]): Member => ({ pilot, upgrades });

/** TR-5, TR-7, TR-8 and RU-3. */
export const PRESETS: Record<SquadId, Preset> = {
  luke: {
    label: "Luke's squad",
    ships: [
      ship('lukeskywalker', 'r2d2', 'determination', TORPEDO),
      ship('redsquadronpilot', 'r5d8', TORPEDO),
      ship('redsquadronpilot', TORPEDO),
      ship('goldsquadronpilot', TORPEDO, TORPEDO),
    ],
  },
  wedge: {
    label: "Wedge's squad",
    ships: [
      ship('wedgeantilles', 'experthandling', 'r2astromech', TORPEDO),
      ship('biggsdarklighter', 'r2f2', TORPEDO),
      ship('redsquadronpilot', TORPEDO),
      ship('goldsquadronpilot', 'ioncannonturret', TORPEDO, TORPEDO),
    ],
  },
  garven: {
    label: "Garven's squad",
    ships: [
      ship('garvendreis', 'r5k6', TORPEDO),
      ship('redsquadronpilot', TORPEDO),
      ship('redsquadronpilot', TORPEDO),
      ship('dutchvander', 'ioncannonturret', TORPEDO, TORPEDO),
    ],
  },
  han: {
    label: "Han's Falcon",
    ships: [ship('hansolo', 'chewbaccacrew', 'engineupgrade', 'millenniumfalcon', 'drawtheirfire')],
  },
  tie: {
    label: 'TIE squad',
    ships: [
      ship('academypilot'),
      ship('academypilot'),
      ship('academypilot'),
      ship('blacksquadronpilot'),
      ship('blacksquadronpilot'),
    ],
  },
  vader: {
    label: "Vader's squad",
    ships: [ship('darthvader', 'squadleader'), ship('backstabber'), ship('maulermithel', 'marksmanship')],
  },
};
