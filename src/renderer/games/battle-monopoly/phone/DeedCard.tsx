// The space that a turn has reached, in the few lines that bear on it. The Board tab has the whole deed.
import { groupOf, spaceAt } from '@shared/battle-monopoly/board';
import { nameOf } from '@shared/battle-monopoly/characters';
import { regionName, rentsOf, spaceName, starshipRents, utilityFactors } from '@shared/battle-monopoly/edition';
import { dollars } from '@shared/battle-monopoly/phrases';
import { deedIn, playerIn } from '@shared/battle-monopoly/table';
import type { View } from '@shared/battle-monopoly/view';
import { capitalised } from '@shared/words';
import { css } from '../../../table/palette';
import { setsIn } from '../belongings';
import { REGION_COLOURS } from '../colours';
import { SALES, explanation, type Row } from '../panels/Deed';
import { Units } from '../pieces/Units';
import type { ActOf } from '../stage/act';
import { isYou } from '../stage/words';
import type { MonopolyUpdate } from '../state';
import { quoteInWords } from '../wording';

/** The least and the most that are printed on it. */
function rentRange(view: View, space: number): Row[] {
  const { kind } = spaceAt(space);
  const [figures, most] =
    kind === 'lot'
      ? [rentsOf(view, space).map(dollars), 'With a capital ship']
      : kind === 'starship'
        ? [starshipRents(view).map(dollars), 'With every starship']
        : [utilityFactors(view).map((factor) => `${factor} × dice`), 'With both utilities'];
  return [
    ['Rent on its own', figures[0] ?? ''],
    [most, figures.at(-1) ?? ''],
  ];
}

interface Props {
  update: MonopolyUpdate;
  act: ActOf<'turn'>;
  isBrief?: boolean;
}

export function DeedCard({ update, act: { space, sale, player }, isBrief }: Props) {
  const { view, aids, decisions } = update;
  const id = decisions[0]?.seat ?? player;
  const isOwn = decisions.length > 0 || isYou({ update, id });
  const name = spaceName(view, space);
  const [{ kind, region, alignment }, deed, group] = [spaceAt(space), deedIn(view, space), groupOf(space)];
  const { owner } = deed;
  const quotes = aids.sheets[id]?.quotes[space];
  const quote = owner ? (quotes?.rent ?? aids.rents[space]) : quotes?.price;
  const holder = owner && (owner === id && isOwn ? 'yours' : `${nameOf(owner)}'s`);
  const state = holder ?? (quote && SALES[sale ?? 'offered'].toLowerCase());
  const place = region ? regionName(view, region) : quote ? 'Starship' : aids.sheets[id]?.territory[alignment];

  const set = setsIn(view).find(([, spaces]) => spaces.includes(space))?.[1] ?? [];
  const held = set.filter((each) => deedIn(view, each).owner === id).length;
  const cost = decisions[0]?.options.find(({ verb }) => verb === 'buy')?.cash;
  const rows: Row[] = [
    ...rentRange(view, space),
    [isOwn ? 'You hold' : `${nameOf(id)} holds`, `${held} of ${set.length}`],
  ];
  if (cost !== undefined) rows.push(['Cash afterwards', dollars(playerIn(view, id).cash + cost)]);
  return (
    <article
      className="deed-card"
      aria-label={`Deed of ${name}`}
      style={{ '--band': group ? css(REGION_COLOURS[group]) : undefined }}
    >
      <h3>
        <bdi>{name}</bdi>
      </h3>
      {quote && (
        <b>
          {owner && <small>rent </small>}
          {quoteInWords(quote)}
        </b>
      )}
      <p className="spread muted">
        {[place, state, deed.isMortgaged && 'mortgaged'].filter(Boolean).join(' · ')}
        {owner && <Units owner={owner} force={deed} areMercs={deed.areMercs} />}
      </p>
      {!isBrief && !quote && <p>{explanation(kind, view)}</p>}
      {!isBrief && quote && quote.reasons.length > 0 && (
        <p className="reasons">{capitalised(quote.reasons.join('; '))}.</p>
      )}
      {!isBrief && quote && (
        <dl>
          {rows.map(([label, figure]) => (
            <div key={label} className="spread">
              <dt>{label}</dt>
              <dd>{figure}</dd>
            </div>
          ))}
        </dl>
      )}
    </article>
  );
}
