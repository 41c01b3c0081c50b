// XW-38: dropping bombs, and setting them off.
import { cardRule } from '@shared/x-wing/phrases';
import type { Bomb, Ship, ShipId } from '@shared/x-wing/table';
import { oneDamage, type FrameOf } from '../frames';
import { baseOf, piece } from '../pieces';
import { askAbout, type Offer, type Prompt } from '../prompt';
import { announce, interrupt, type Play } from '../state';
import { bombsOn, minesUnder, shipsCaughtBy, type Strip } from './bomb-reach';

const MINE_DICE = 3;

export function dropBomb(play: Play, { bomb }: FrameOf<'dropBomb'>): void {
  play.table.bombs = [...(play.table.bombs ?? []), bomb];
  announce(play, { type: 'bombDropped', ship: bomb.owner, bomb, rule: cardRule(bomb.card) });
  if (bomb.card === 'proximitymines') interrupt(play, { type: 'pickMineVictim', bomb });
}

function explode(play: Play, bomb: Bomb, caught: ShipId[]): void {
  play.table.bombs = play.table.bombs?.filter(({ owner }) => owner !== bomb.owner) ?? [];
  announce(play, { type: 'bombExploded', bomb, caught, rule: cardRule(bomb.card) });
}

export function setOffMine(play: Play, { bomb, ship }: Omit<FrameOf<'setOffMine'>, 'type'>): void {
  explode(play, bomb, [ship]);
  interrupt(play, { type: 'rollDamage', ship, card: bomb.card, dice: MINE_DICE });
}

/** For a ship that has just been put on the surface, by any means. The trail is worked out only if it could matter. */
export function tripMines(play: Play, ship: Ship, trail: () => Strip[] = () => []): void {
  if (!play.table.bombs?.length) return;
  for (const bomb of minesUnder(play.table, baseOf(ship), trail())) setOffMine(play, { bomb, ship: ship.id });
}

export function mineVictimPrompt({ table }: Play, { bomb }: FrameOf<'pickMineVictim'>): Prompt[] {
  const entries = shipsCaughtBy(table, bomb).map(({ id, name }): Offer => ({
    id: `mine:${id}`,
    verb: 'set-off',
    label: name,
    card: bomb.card,
    target: id,
    effects: [{ type: 'setOffMine', bomb, ship: id }],
  }));
  const prompt = 'Which ship sets off the mine?';
  return askAbout(piece(table, bomb.owner), { kind: 'ability', prompt, rule: cardRule(bomb.card), entries });
}

/** The charges go off together, so a ship that one destroys is not removed before the next. */
export function setOffCharges(play: Play): void {
  const damage = bombsOn(play.table, 'seismiccharges').flatMap((charge) => {
    const caught = shipsCaughtBy(play.table, charge).map(({ id }) => id);
    explode(play, charge, caught);
    return caught.map(oneDamage);
  });
  if (damage.length > 0) interrupt(play, ...damage, { type: 'aftermath' });
}
