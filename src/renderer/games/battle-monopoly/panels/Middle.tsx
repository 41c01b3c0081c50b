// The words on the stage in the middle of the board: titles, deeds, cards and verdicts. The canvas has its pictures.
import { CHARACTERS, nameOf } from '@shared/battle-monopoly/characters';
import { playerIn } from '@shared/battle-monopoly/table';
import { SIDES } from '@shared/play';
import { Picture } from '../../../ui/Picture';
import { SIDE_NAMES } from '../../../ui/wording';
import { sideMarkOf } from '../art/emblems';
import { AuctionScene } from '../auction/AuctionScene';
import { Card } from '../pieces/Card';
import { quotedPlayer } from '../players/viewer';
import type { Act, ActOf } from '../stage/act';
import { useAct, useHasReached } from '../stage/cues';
import { scaleIn } from '../stage/set';
import { Title, Who, isYou, placeName } from '../stage/words';
import { pointedSpace, useLog, usePlaying, useUi, type MonopolyUpdate } from '../state';
import { CUES } from '../timing';
import { BattleScene } from './BattleScene';
import { Deed } from './Deed';
import { Bargain, Duel, Fate, OrderRoll, Payment, Standoff } from './Throw';
import './Middle.css';

/** The cards that a turn has on show. */
export function Cards({ act: { cards, thrown } }: { act: ActOf<'turn'> }) {
  const [log, drawing] = [useLog(), usePlaying(['cardDrawn'])];
  const hasLanded = useHasReached(thrown, CUES.rolled.landed);
  const before = thrown && log[log.lastIndexOf(thrown) - 1];
  return cards.map((card) => (
    <Card
      key={card}
      card={card}
      rolled={hasLanded && before?.type === 'cardPlayed' && before.card === card ? thrown?.dice[0] : undefined}
      isTurning={drawing?.type === 'cardDrawn' && drawing.card === card}
    />
  ));
}

function Turn({ update, act }: { update: MonopolyUpdate; act: ActOf<'turn'> }) {
  const { player: id, space, cards, hasDeed, isWide, thrown, told } = act;
  const playing = usePlaying(['moved']);
  const hasLanded = useHasReached(thrown, CUES.rolled.landed);
  return (
    <>
      <Title
        over={`${CHARACTERS[id].name} · ${placeName(update.view, playing?.type === 'moved' ? playing.to : playerIn(update.view, id).space)}`}
      >
        {update.result ? (
          'The game is over'
        ) : isYou({ update, id }) ? (
          'Your turn'
        ) : (
          <>
            <Who update={update} id={id} />
            's turn
          </>
        )}
      </Title>
      <p className="told">{hasLanded && told?.text}</p>
      <div className={`papers ${isWide ? 'wide' : ''} ${cards.length + Number(hasDeed) > 1 ? 'crowded' : ''}`}>
        <Cards act={act} />
        {hasDeed && <Deed update={update} space={space} sale={act.sale} reader={act.isOwnDeed ? id : undefined} />}
      </div>
    </>
  );
}

export function Words({ update, act }: { update: MonopolyUpdate; act: Act }) {
  switch (act.kind) {
    case 'turn':
      return <Turn update={update} act={act} />;
    case 'order':
      return <OrderRoll update={update} act={act} />;
    case 'standoff':
      return <Standoff update={update} act={act} />;
    case 'duel':
      return <Duel update={update} act={act} />;
    case 'battle':
      return <BattleScene update={update} act={act} />;
    case 'trade':
      return <Bargain update={update} act={act} />;
    case 'auction':
      return <AuctionScene update={update} act={act} />;
    case 'payment':
      return <Payment update={update} act={act} />;
    case 'fate':
      return <Fate update={update} act={act} />;
  }
}

/** The key is for someone who is reading the board, so it waits until a space is pointed at. */
const Footer = ({ update, hasKey }: { update: MonopolyUpdate; hasKey: boolean }) => (
  <footer>
    <ul aria-label="In force">
      {update.aids.effects.map(({ label, text }) => (
        <li key={label} className="tag-chip" title={text}>
          {label}
        </li>
      ))}
    </ul>
    {hasKey && (
      <ul aria-label="Key">
        {SIDES.map((side) => (
          <li key={side}>
            <Picture art={sideMarkOf(side)} width={14} />
            {SIDE_NAMES[side]} space
          </li>
        ))}
        <li>* price for {nameOf(quotedPlayer(update))}</li>
        {update.view.isBlackMarketOpen && <li>M: mercs</li>}
      </ul>
    )}
  </footer>
);

export function Middle({ update }: { update: MonopolyUpdate }) {
  const act = useAct(update);
  const [middle, pointed] = [useUi((ui) => ui.middle), useUi(pointedSpace)];
  const isStaged = middle !== null || act.isPressing;
  return (
    <div
      className="middle"
      style={middle ? { left: middle.x, top: middle.y, width: middle.width, height: middle.height } : { inset: 0 }}
    >
      <div className="set" data-act={act.kind} style={{ zoom: scaleIn(middle) }}>
        {isStaged && <Words update={update} act={act} />}
        {!isStaged && pointed !== null && (
          <div className="papers alone">
            <Deed update={update} space={pointed} />
          </div>
        )}
        {middle && act.kind === 'turn' && <Footer update={update} hasKey={pointed !== null} />}
      </div>
    </div>
  );
}
