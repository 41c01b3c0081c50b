import type { XWingEvent } from '@shared/x-wing/events';
import type { ShipView } from '@shared/x-wing/view';
import { choose } from '../../../client/playback';
import { firstClickOnly } from '../../../ui/input';
import { WatchFrame } from '../../../ui/WatchFrame';
import { diceIn, poolOf, since } from '../latest-dice';
import { findShip, useLog, usePlaying, type TrenchUpdate } from '../state';
import { reopenings } from '../teammates';
import { phaseHeadline, verdictOn } from '../wording';
import { FaceDownCards, FaceUpCard } from './Cards';
import { DieFace } from './Dice';
import { DiceTray } from './DiceTray';
import { ShipSummary } from './ShipCard';

/** Events that move the story on from an attack, so that its dice leave the tray. */
const NEW_SCENES: XWingEvent['type'][] = [
  'roundBegan',
  'roundEnded',
  'dialRevealed',
  'moved',
  'attackDeclared',
  'bombExploded',
  'dialsCommitted',
  'initiativeTaken',
];

function Latest({ update, events, actor }: { update: TrenchUpdate; events: XWingEvent[]; actor?: ShipView }) {
  const playing = usePlaying()?.type;
  const { attack, rolled, together } = diceIn(events);
  const isRolling = playing === rolled?.type;
  const dealt = events.filter((event) => event.type === 'cardDealt');
  return (
    <>
      {attack && <DiceTray update={update} attack={attack} />}
      {rolled && (
        <p className="line">
          {together.map((roll, index) => (
            <DieFace
              key={index}
              pool={poolOf(roll)}
              face={roll.face}
              motion={isRolling && index === together.length - 1 ? 'tumbling' : undefined}
            />
          ))}{' '}
          <small key={together.length} className={isRolling ? 'once-settled' : undefined}>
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
      {!attack && actor && <ShipSummary update={update} ship={actor} />}
    </>
  );
}

/** The text of these events is held back while they play, or it would give away the dice before they land. */
const ROLLS: XWingEvent['type'][] = ['diceRolled', 'dieRolled', 'diceChanged', 'asteroidRolled', 'initiativeRolled'];

export function StatusPanel({ update }: { update: TrenchUpdate }) {
  const { view, result } = update;
  const events = since(useLog(), NEW_SCENES);
  const [opening] = events;
  const rolling = usePlaying(ROLLS);
  // Until the first attack, the log's last scene is still a move.
  const isAiming = view.phase === 'combat' && opening?.type !== 'attackDeclared' && opening?.type !== 'bombExploded';
  const actor = findShip(view, isAiming ? view.active : opening && 'ship' in opening ? opening.ship : null);
  const seat = view.seats.find(({ id }) => id === (actor?.seat ?? (view.phase === 'end' ? null : update.automatic)));
  const heading = opening?.type === 'attackDeclared' || opening?.type === 'bombExploded' ? opening : undefined;
  // A lone die has its words beside it.
  const toldElsewhere = [rolling, heading, diceIn(events).rolled];
  const committed = reopenings(update);
  const phase = committed.length > 0 ? 'Your dials are in' : phaseHeadline(view);
  const headline = heading?.text ?? (actor ? `${actor.name} is ${isAiming ? 'taking aim' : 'moving'}` : phase);

  return (
    <WatchFrame
      update={update}
      seat={seat}
      headline={result ? verdictOn(update, result) : headline}
      latest={events.findLast((event) => event.text && !toldElsewhere.some((told) => told === event))?.text}
    >
      {committed.map(({ name, answers }) => (
        <button key={name} onClick={firstClickOnly(() => choose(...answers))}>
          Change{' '}
          {committed.length > 1 ? (
            <>
              <bdi>{name}</bdi>’s
            </>
          ) : (
            'my'
          )}{' '}
          dials
        </button>
      ))}
      <Latest update={update} events={events} actor={actor} />
    </WatchFrame>
  );
}
