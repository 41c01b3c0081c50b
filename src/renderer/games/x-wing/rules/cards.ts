// Pilots and upgrades as entries of the reference.
import type { Catalogue, Listing } from '@shared/x-wing/builder';
import { cardRule } from '@shared/x-wing/phrases';
import type { CardId } from '@shared/x-wing/table';
import { capitalised } from '@shared/words';
import type { Rule } from '../../../ui/rulebook';

export const CARDS = 'Cards';

const words = (text: string) => [{ type: 'text', raw: text, text }];

function entry(card: Listing, section: string, names: string[], lines: Record<string, string | null>): Rule {
  const { id, name, text, points, cost, unique } = card;
  const price = `${points}${cost === points ? '' : `, but ${cost} here (TR-42)`}${unique ? '; unique' : ''}`;
  return {
    id: cardRule(id),
    title: name,
    chapter: CARDS,
    section,
    origin: 'base',
    names,
    body: text ? [{ type: 'paragraph', raw: text, text, tokens: words(text) }] : [],
    facts: Object.entries({ ...lines, Points: price }).flatMap(([label, value]) =>
      value ? [[label, words(value)]] : [],
    ),
  };
}

const byName = <Card extends Listing>(cards: Record<CardId, Card>) =>
  Object.values(cards).sort((a, b) => a.name.localeCompare(b.name, 'en'));

export function squadCards({ ships, pilots, upgrades }: Catalogue, prices: 'printed' | 'changed' = 'changed'): Rule[] {
  const priced = (card: Listing) => (prices === 'printed' ? { ...card, cost: card.points } : card);
  const flyers = ships.flatMap((ship) =>
    byName(pilots)
      .filter(({ chassis }) => chassis === ship.id)
      .map((pilot) => {
        const name = pilot.name.replace(/["“”]/g, '');
        const figures = Object.entries(pilot.stats).map(([stat, value]) => `${stat} ${value}`);
        const names = pilot.unique ? [name, pilot.callSign] : [name];
        return entry(priced(pilot), ship.side === 'rebels' ? 'Rebel pilots' : 'Imperial pilots', names, {
          Ship: [ship.name, ...ship.traits].join(' · '),
          Figures: capitalised(figures.join(', ')),
          Actions: pilot.actions.join(', '),
          Upgrades: pilot.slots.join(', '),
        });
      }),
  );
  const fittings = byName(upgrades).map((upgrade) =>
    entry(priced(upgrade), 'Upgrades', [upgrade.name], { Slot: upgrade.slot, Weapon: upgrade.weapon }),
  );
  return [...flyers, ...fittings];
}
