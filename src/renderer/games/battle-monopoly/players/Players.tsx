// The column of players. The tiles keep their places, so that the order of play is not taken for a ranking.
import { spaceNames } from '@shared/battle-monopoly/edition';
import { deedIn } from '@shared/battle-monopoly/table';
import { hasFights } from '@shared/battle-monopoly/systems';
import { totalOf } from '@shared/parts';
import { cardsOf, propertiesOf } from '../belongings';
import { cardName } from '../pieces/Goods';
import { useUi, type MonopolyUpdate } from '../state';
import { PlayerTile } from './PlayerTile';
import { nowPlaying, personAt, worthOf } from './standing';
import { SideTotals, UpNext } from './Totals';
import { WorthChart } from './WorthChart';
import './Players.css';

/** With more players than these, the tiles are dense, and then only a tall window has room for the chart. */
const [MOST_ROOMY, MOST_UNCROWDED] = [4, 6];

export function Players({ update }: { update: MonopolyUpdate }) {
  const { view, aids, holders, lesson, result } = update;
  const faces = useUi((ui) => ui.faces);
  const richest = Math.max(1, ...view.players.map(({ id }) => worthOf(update, id)));
  const isDense = view.players.length > MOST_ROOMY || lesson !== undefined;
  return (
    <section className={`players ${isDense ? 'dense' : ''}`} aria-label="Players">
      {view.players.map((player) => {
        const { id, cash, isBankrupt } = player;
        const sheet = aids.sheets[id];
        const properties = propertiesOf(view, id);
        return (
          <PlayerTile
            key={id}
            id={id}
            person={personAt(holders, id)}
            cash={cash}
            worth={worthOf(update, id)}
            percent={Math.round((100 * worthOf(update, id)) / richest)}
            strength={
              sheet && hasFights(view.settings)
                ? { attack: totalOf(sheet.attack), defense: totalOf(sheet.defense) }
                : null
            }
            status={
              isBankrupt
                ? 'Out'
                : result
                  ? ''
                  : nowPlaying(view) === id
                    ? 'Playing now'
                    : view.queue[0] === id
                      ? 'Next'
                      : ''
            }
            conditions={sheet?.conditions.map(({ label }) => label).join(' · ') ?? ''}
            cards={cardsOf(player).map((card) => cardName(view, faces, card))}
            properties={properties}
            names={spaceNames(view, properties)}
            mortgaged={properties.filter((space) => deedIn(view, space).isMortgaged)}
          />
        );
      })}
      <div className={`panel floating fortunes ${view.players.length > MOST_UNCROWDED ? 'crowded-out' : ''}`}>
        {!lesson && <WorthChart update={update} />}
        <SideTotals update={update} />
        <UpNext update={update} />
      </div>
    </section>
  );
}
