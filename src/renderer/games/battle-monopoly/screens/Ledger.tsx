// A player's properties by set, with the buttons that build on, sell from and mortgage each.
import type { Verb } from '@shared/battle-monopoly/decision';
import { spaceName } from '@shared/battle-monopoly/edition';
import { dollars } from '@shared/battle-monopoly/phrases';
import { deedIn } from '@shared/battle-monopoly/table';
import { Fragment, useState } from 'react';
import { firstClickOnly } from '../../../ui/input';
import { RuleMark } from '../../../ui/rule-links';
import { entryFor, type Entry } from '../options';
import { setsIn } from '../belongings';
import { Vista } from '../pieces/Token';
import { Units } from '../pieces/Units';
import { take, type DecisionProps } from '../state';
import { quoteInWords } from '../wording';
import './Ledger.css';

const BUTTON_NAMES: Partial<Record<Verb, string>> = {
  buildFighter: 'Fighter',
  hireMerc: 'Merc',
  buildCapital: 'Capital ship',
  sellFighter: 'Sell fighter',
  sellCapital: 'Sell capital',
  mortgage: 'Mortgage',
  lift: 'Lift',
};

/** It is under its row from the start, since a thumb cannot point at a button without pressing it. */
function Advice({ entries }: { entries: (Entry | undefined)[] }) {
  const { warning, detail } = entries.find((entry) => entry?.verb === 'hireMerc') ?? {};
  if (!warning) return detail && <p className="advice muted ruled">{detail}</p>;
  return (
    <p className="advice warning ruled">
      {warning.reason}
      <RuleMark rule={warning.rule} about={warning.reason} />
    </p>
  );
}

interface Props extends DecisionProps {
  /** Each column has one button, for the first of its verbs that applies to the property. */
  columns: Verb[][];
  shows?: (space: number) => boolean;
  /** For when only whole sets have buttons, which the others would push off a phone's screen. */
  isWholeFirst?: boolean;
}

export function Ledger({ update: { view, aids }, decision, columns, shows = () => true, isWholeFirst }: Props) {
  const [asked, setAsked] = useState<string | null>(null);
  const isOwn = (space: number) => deedIn(view, space).owner === decision.seat;
  const rank = (spaces: number[]) => (isWholeFirst && spaces.every(isOwn) ? 0 : 1);
  const sets = setsIn(view).toSorted(([, one], [, other]) => rank(one) - rank(other));
  return (
    <div className="ledger scroll">
      {sets.map(([name, spaces]) => {
        const own = spaces.filter((space) => isOwn(space) && shows(space));
        if (own.length === 0) return null;
        const rows = own.map((space) => ({ space, entries: columns.map((verbs) => entryFor(decision, verbs, space)) }));
        const barred = rows.flatMap(({ entries }) => entries).filter((entry) => entry?.reason);
        const isStuck = rows.every(({ entries: [entry] }) => entry?.reason);
        const refused = barred.find((entry) => entry?.id === asked) ?? (isStuck ? barred[0] : undefined);
        return (
          <section key={name} aria-label={name}>
            <Vista space={own[0] ?? 0} />
            <h2>
              {name} <small>{own.length === spaces.length ? 'all yours' : `${own.length} of ${spaces.length}`}</small>
              <small className="why" role="status">
                {refused?.reason}
              </small>
              {refused?.reason && refused.id !== asked && <RuleMark rule={refused.rule} about={refused.reason} />}
            </h2>
            {rows.map(({ space, entries }) => {
              const deed = deedIn(view, space);
              const rent = aids.rents[space];
              return (
                <div key={space} className="row ledger-row">
                  <strong>{spaceName(view, space)}</strong>
                  <Units owner={decision.seat} force={deed} areMercs={deed.areMercs} />
                  <small>{deed.isMortgaged ? 'Mortgaged' : rent && `Rent ${quoteInWords(rent)}`}</small>
                  {entries.map((entry, column) => {
                    if (!entry) return <span key={column} className="slot" />;
                    const ask = () => setAsked(entry.id);
                    const act = () => (entry.reason ? ask() : take(decision, entry.id));
                    // Mortgage and Lift share a place, so a double click would do one and undo it at a cost.
                    const isToggle = entry.verb === 'mortgage' || entry.verb === 'lift';
                    return (
                      <Fragment key={column}>
                        <button
                          className={`slot ${entry.warning && !entry.reason ? 'unwise' : ''}`}
                          data-option={entry.id}
                          aria-label={entry.label}
                          aria-disabled={Boolean(entry.reason)}
                          onPointerEnter={ask}
                          onFocus={ask}
                          onClick={isToggle ? firstClickOnly(act) : act}
                        >
                          {BUTTON_NAMES[entry.verb]}{' '}
                          <span className={(entry.cash ?? 0) > 0 ? 'gain' : ''}>
                            {(entry.cash ?? 0) > 0 && '+'}
                            {dollars(entry.cash ?? 0)}
                          </span>
                        </button>
                        {entry.reason && entry.id === asked && <RuleMark rule={entry.rule} about={entry.reason} />}
                      </Fragment>
                    );
                  })}
                  <Advice entries={entries} />
                </div>
              );
            })}
          </section>
        );
      })}
    </div>
  );
}
