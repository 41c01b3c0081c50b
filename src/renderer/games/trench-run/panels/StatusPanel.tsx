import type { TrenchEvent } from '@shared/trench-run/events';
import type { ShipView, View } from '@shared/trench-run/view';
import { WatchFrame } from '../../../shell/WatchFrame';
import { verdict } from '../../../shell/ending/Victory';
import { useAnimation, useApp } from '../../../shell/store';
import { findShip, type TrenchUpdate } from '../state';
import { FaceDownCards, FaceUpCard } from './Cards';
import { DiceTray, DieFace } from './Dice';
import { ShipCard } from './ShipCard';

/** Events that move the story on from an attack, so that its dice leave the tray. */
const NEW_SCENES: TrenchEvent['type'][] = [
  'roundBegan',
  'roundEnded',
  'dialRevealed',
  'moved',
  'attackDeclared',
  'bombExploded',
  'dialsCommitted',
];

const PHASE_HEADLINES: Record<View['phase'], string> = {
  deployment: 'Ships are arriving',
  planning: 'Dials are being set',
  activation: 'Ships are moving',
  combat: 'Ships are firing',
  end: 'End of the round',
  over: 'Game over',
};

function Scene({
  update,
  events,
  actor,
}: {
  update: TrenchUpdate;
  events: TrenchEvent[];
  actor: ShipView | undefined;
}) {
  const playing = useAnimation(({ event }) => event?.type);
  const attack = events.findLast((event) => 'attack' in event)?.attack;
  const dealt = events.filter((event) => event.type === 'cardDealt');
  const rolls = events.filter((event) => event.type === 'dieRolled');
  const rolled = rolls.at(-1);
  // A mine or Daredevil rolls several dice for one card.
  const together = rolls.filter(({ card, ship }) => card === rolled?.card && ship === rolled.ship);
  return (
    <>
      {attack && <DiceTray update={update} attack={attack} />}
      {rolled && (
        <p className="line">
          {together.map(({ pool, face }, index) => (
            <DieFace
              key={index}
              pool={pool}
              face={face}
              motion={playing === 'dieRolled' && index === together.length - 1 ? 'tumbling' : undefined}
            />
          ))}{' '}
          <small key={together.length} className={playing === 'dieRolled' ? 'once-settled' : undefined}>
            {rolled.text}
          </small>
        </p>
      )}
      {dealt.map(
        ({ card }, index) =>
          card && (
            <div key={index} className={playing === 'cardDealt' && index === dealt.length - 1 ? 'turning' : undefined}>
              <FaceUpCard face={update.aids.cards[card]} isDamage />
            </div>
          ),
      )}
      <FaceDownCards amount={dealt.filter(({ card }) => !card).length} />
      {!attack && actor && <ShipCard update={update} ship={actor} />}
    </>
  );
}

/** The dice tell of these themselves, once they have landed. */
const ROLLS = ['diceRolled', 'dieRolled', 'diceChanged'];

export function StatusPanel({ update }: { update: TrenchUpdate }) {
  const log = useApp((state) => state.log) as TrenchEvent[];
  const { view, result } = update;
  const events = log.slice(
    Math.max(
      0,
      log.findLastIndex(({ type }) => NEW_SCENES.includes(type)),
    ),
  );
  const [opening] = events;
  const rolling = useAnimation(({ event }) => (event && ROLLS.includes(event.type) ? event : null));
  const actor = opening && 'ship' in opening ? findShip(view, opening.ship) : undefined;
  const seat = view.seats.find(({ id }) => id === (actor?.seat ?? (view.phase === 'end' ? null : update.automatic)));
  const headline =
    opening?.type === 'attackDeclared' || opening?.type === 'bombExploded'
      ? opening.text
      : actor
        ? `${actor.name} is moving`
        : PHASE_HEADLINES[view.phase];

  return (
    <WatchFrame
      seat={seat}
      round={view.round}
      headline={result ? verdict(result) : headline}
      latest={events.findLast((event) => event !== rolling && event.text && event.text !== headline)?.text}
    >
      <Scene update={update} events={events} actor={actor} />
    </WatchFrame>
  );
}
