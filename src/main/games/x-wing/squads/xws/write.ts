import { Refusal } from '@engine/refusal';
import type { Member, Squad } from '@shared/x-wing/squad';
import type { Upgrade } from '../../cards/card';
import { pilot, upgrade } from '../../cards/registry';
import { checkCardsExist, printedPointsOf, verdictOn } from '../legality';
import { FACTION_OF, SLOT_KEYS } from './dialects';
import { VENDOR } from './outline';

const SPEC_VERSION = '1.0.0';

const xwsOf = ({ xws, id }: Upgrade) => xws ?? id;

function pilotEntry(member: Member) {
  const { id, chassis } = pilot(member.pilot);
  const fitted = member.upgrades.map(upgrade);
  const slots = [...Map.groupBy(fitted, ({ slot }) => SLOT_KEYS[slot])];
  const keepsOrder = slots.flatMap(([, cards]) => cards).every((card, place) => card === fitted[place]);
  return {
    name: id,
    ship: chassis,
    points: printedPointsOf(member),
    ...(fitted.length > 0 && { upgrades: Object.fromEntries(slots.map(([key, cards]) => [key, cards.map(xwsOf)])) }),
    ...(!keepsOrder && { vendor: { [VENDOR]: { order: fitted.map(xwsOf) } } }),
  };
}

/** With printed costs, as other tools expect. */
function squadEntry(squad: Squad) {
  checkCardsExist(squad);
  if (squad.ships.length === 0) throw new Refusal('An XWS squad needs at least one ship.');
  return {
    version: SPEC_VERSION,
    name: squad.name,
    faction: FACTION_OF[squad.side],
    points: verdictOn(squad).points,
    pilots: squad.ships.map(pilotEntry),
    vendor: { [VENDOR]: { builder: 'Yavin Tabletop' } },
  };
}

const asText = (file: object) => `${JSON.stringify(file, null, 2)}\n`;

export const writeXws = (squad: Squad): string => asText(squadEntry(squad));

export const writeXwsContainer = (squads: Squad[]): string => asText({ container: squads.map(squadEntry) });
