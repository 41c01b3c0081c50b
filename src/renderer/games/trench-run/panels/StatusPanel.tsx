import type { TrenchEvent } from '@shared/trench-run/events';
import type { ShipView, View } from '@shared/trench-run/view';
import { verdict } from '../../../shell/Victory';
import { holderName } from '../../../shell/holders';
import { goHome } from '../../../shell/navigation';
import { setPaused, skip } from '../../../shell/playback';
import { useApp } from '../../../shell/store';
import { useKeys } from '../../../shell/use-keys';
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
  const attack = events.findLast((event) => 'attack' in event)?.attack;
  const dealt = events.filter((event) => event.type === 'cardDealt');
  const rolled = events.findLast((event) => event.type === 'dieRolled');
  return (
    <div className="scroll choices">
      {attack && <DiceTray update={update} attack={attack} />}
      {rolled && (
        <p className="line">
          <DieFace pool={rolled.pool} face={rolled.face} /> <small>{rolled.text}</small>
        </p>
      )}
      {dealt.map(({ card }, index) => card && <FaceUpCard key={index} face={update.aids.cards[card]} isDamage />)}
      <FaceDownCards amount={dealt.filter(({ card }) => !card).length} />
      {!attack && actor && <ShipCard update={update} ship={actor} />}
    </div>
  );
}

/** Stands where the decision does, while the computer plays or events are shown. */
export function StatusPanel({ update }: { update: TrenchUpdate }) {
  const log = useApp((state) => state.log) as TrenchEvent[];
  const paused = useApp((state) => state.paused);
  const { view, holders, result } = update;
  useKeys(({ key, target }) => {
    if (key !== ' ' || target instanceof HTMLButtonElement) return false;
    skip();
    return true;
  });

  const events = log.slice(
    Math.max(
      0,
      log.findLastIndex(({ type }) => NEW_SCENES.includes(type)),
    ),
  );
  const [opening] = events;
  const actor = opening && 'ship' in opening ? findShip(view, opening.ship) : undefined;
  const seat = view.seats.find(({ id }) => id === (actor?.seat ?? (view.phase === 'end' ? null : update.automatic)));
  const headline =
    opening?.type === 'attackDeclared' ? opening.text : actor ? `${actor.name} is moving` : PHASE_HEADLINES[view.phase];

  return (
    <section className="panel decision" aria-label="Now playing" data-kind="watching">
      {/* Up here, a late click on Skip cannot land on the next decision's main button. */}
      <div className="playback">
        <p className={`eyebrow ${seat?.side ?? ''}`}>
          <span>
            {result ? 'Game over' : seat ? `${holderName(holders[seat.id])} · ${seat.label}` : `Round ${view.round}`}
          </span>
        </p>
        {!result && (
          <>
            <button title="Skip to the next decision (Space)" onClick={skip}>
              Skip
            </button>
            <button className={paused ? 'primary' : ''} onClick={() => setPaused(!paused)}>
              {paused ? 'Play on' : 'Pause'}
            </button>
          </>
        )}
      </div>
      <h2>{result ? verdict(result) : headline}</h2>
      <p className="muted">
        {result ? result.reason : paused ? 'Paused.' : events.findLast(({ text }) => text && text !== headline)?.text}
      </p>
      <Scene update={update} events={events} actor={actor} />
      {result && (
        <button className="primary" onClick={() => void goHome()}>
          Home
        </button>
      )}
    </section>
  );
}
