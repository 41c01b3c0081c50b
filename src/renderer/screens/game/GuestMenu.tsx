// The parts of the menu that only a guest has.
import { levelOf } from '@shared/play';
import type { Place } from '@shared/protocol/party';
import type { Update, Way } from '@shared/protocol/table';
import { useGathering, useParty } from '../../client/party';
import { setStandIn, showDialog } from '../../client/playback';
import { useApp } from '../../client/store';
import { useIsPhone } from '../../client/viewport';
import { Item } from './MenuItem';
import { useUndo } from './UndoButtons';

function UndoItem({ way }: { way: Way }) {
  const undo = useUndo(way);
  return (
    undo && (
      <Item act={undo.act} whyNot={undo.whyNot}>
        <bdi>{undo.label}</bdi>
      </Item>
    )
  );
}

export function GuestItems({ update }: { update: Update }) {
  const { seats, holders, interventions, result, replay } = update;
  const isPhone = useIsPhone();
  const isPlaying = seats.length > 0 && !result && !replay;
  const played = seats.filter((seat) => !levelOf(holders[seat]));
  const lend = (on: boolean) => (on ? played : seats).forEach((seat) => setStandIn(seat, on));
  return (
    <>
      {isPhone && (
        <header className="spread">
          <h1>Menu</h1>
          <Item act={() => undefined}>Close</Item>
        </header>
      )}
      <div className="menu-items">
        {isPhone && <UndoItem way="undo" />}
        {isPhone && <UndoItem way="redo" />}
        <Item act={() => showDialog('recap')}>Recap</Item>
        {result && <Item act={() => useApp.setState({ isEndingClosed: false })}>Show the ending</Item>}
        {!result && (
          <Item act={() => useParty.setState({ isPicking: true })}>Take {seats.length > 0 ? 'another' : 'a'} seat</Item>
        )}
        {isPlaying && (
          <Item act={() => lend(played.length > 0)}>
            {played.length > 0 ? 'Let the computer play for me' : 'Take back from the computer'}
          </Item>
        )}
        {update.handovers && <Item act={() => showDialog('handovers')}>Borrow or return ships</Item>}
        {interventions.length > 0 && <Item act={() => showDialog('endEarly')}>Concede or end early</Item>}
      </div>
    </>
  );
}

function whereaboutsOf({ heldBy, isAway, cover }: Place): string | false {
  if (cover) return `away, the ${cover} plays`;
  return isAway ? 'away' : heldBy === 'host' && "at the host's screen";
}

export function WhoIsHere() {
  const places = useGathering()?.places ?? [];
  return (
    <section className="who-is-here" aria-label="Who is here">
      <h2 className="eyebrow">Who is here</h2>
      {places.map((place) => (
        <p key={place.id} className={`fact ${place.side}`}>
          <bdi>
            <strong>{place.heldBy === 'nobody' ? 'Free' : (place.name ?? 'The computer')}</strong>
          </bdi>{' '}
          <small>{[place.label, whereaboutsOf(place)].filter(Boolean).join(' · ')}</small>
        </p>
      ))}
    </section>
  );
}
