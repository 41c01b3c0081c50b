import { BOMB_NAMES } from '@shared/x-wing/phrases';
import { BLAST_RANGE, type BombKind } from '@shared/x-wing/table';
import { listed } from '@shared/words';
import { bombBehind, shipsCaughtBy } from '../../rules/actions/bomb-reach';
import { TOO_STRESSED, maneuverOf } from '../../rules/maneuvers';
import { isFarFrom } from '../../rules/measuring';
import { shipsInPlay } from '../../rules/pieces';
import { offerUnless, type Offer } from '../../rules/prompt';
import type { CardContext, Upgrade } from '../card';

function bombDrop({ table, ship }: CardContext, card: BombKind): Offer {
  const bomb = bombBehind(ship, card);
  // The ship that drops a charge is about to fly away from it.
  const caught = shipsCaughtBy(table, bomb).filter(({ id }) => id !== ship.id);
  const names = listed(caught.map(({ name }) => name));
  return {
    id: card,
    verb: 'drop-bomb',
    label: `Drop a ${BOMB_NAMES[card]}`,
    detail:
      caught.length === 0
        ? undefined
        : card === 'proximitymines'
          ? `It goes off at once, under ${names}`
          : `Now at range ${BLAST_RANGE} of it: ${names}`,
    ship: ship.id,
    bomb,
    effects: [
      { type: 'discardUpgrade', ship: ship.id, card },
      { type: 'dropBomb', bomb },
    ],
  };
}

export const proximityMines: Upgrade = {
  type: 'upgrade',
  id: 'proximitymines',
  name: 'Proximity Mines',
  slot: 'Bomb',
  points: 3,
  text: 'Action: discard this card to drop a mine behind the ship. The first ship whose base or template overlaps it suffers the hits and crits of 3 attack dice.',
  action: (context) => [bombDrop(context, 'proximitymines')],
};

export const seismicCharges: Upgrade = {
  type: 'upgrade',
  id: 'seismiccharges',
  name: 'Seismic Charges',
  slot: 'Bomb',
  points: 2,
  text: `On revealing its dial, the ship may discard this card to drop a charge behind it. When Activation ends, every ship at range ${BLAST_RANGE} of the charge suffers 1 damage.`,
  on: {
    dialRevealed: {
      isIdle({ table, ship }) {
        const { pose } = bombBehind(ship, 'seismiccharges');
        return shipsInPlay(table).every((other) => other.side === ship.side || isFarFrom(table, other, pose));
      },
      offers(context) {
        const { ship, moment, rules } = context;
        const maneuver = maneuverOf(moment.dial);
        // XW-10: only a card that changes the manoeuvre works then.
        const isOverruled = maneuver && ship.tokens.stress > 0 && rules.difficultyOf(ship, maneuver) === 'red';
        const { effects, ...option } = bombDrop(context, 'seismiccharges');
        return [offerUnless(isOverruled ? TOO_STRESSED : null, option, effects)];
      },
    },
  },
};
