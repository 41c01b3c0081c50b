// The words of Property Combat: both fleets, their dice and bonuses, their losses and the odds.
import type { Muster } from '@shared/battle-monopoly/aids';
import { sideOf } from '@shared/battle-monopoly/characters';
import { regionName, spaceName } from '@shared/battle-monopoly/edition';
import type { Fleet, MonopolyEvent } from '@shared/battle-monopoly/events';
import { forceInWords } from '@shared/battle-monopoly/phrases';
import { useEffect } from 'react';
import { StrengthLine, Sum } from '../pieces/Dice';
import { BattleChances } from '../pieces/Odds';
import { askedIn, type ActOf } from '../stage/act';
import { showSupport, useHasReached } from '../stage/cues';
import { fleetsIn } from '../stage/fleets';
import { Billing, Title } from '../stage/words';
import { previewedOption, useAnswer, useUi, type MonopolyUpdate } from '../state';
import { CUES } from '../timing';
import { BATTLE_RULE } from '../wording';

import './BattleScene.css';

interface SideProps {
  update: MonopolyUpdate;
  role: 'Attacker' | 'Defender';
  fleet: Muster | Fleet;
  next?: Muster;
  exchange?: MonopolyEvent;
}

function Side({ update, role, fleet, next, exchange }: SideProps) {
  const { player, areMercs } = fleet;
  const hasLanded = useHasReached(exchange, CUES.exchanged.landed);
  const isHit = useHasReached(exchange, CUES.exchanged.losses);
  const fought = 'roll' in fleet ? fleet : null;
  const strength = 'roll' in fleet ? fleet.roll : fleet;
  return (
    <section className={role.toLowerCase()} aria-label={role}>
      <Billing update={update} id={player} role={role} />
      <p className="score">
        {fought && hasLanded && <b aria-label={`Total ${fought.roll.total}`}>{fought.roll.total}</b>}
      </p>
      <Sum of={hasLanded ? strength : { dice: strength.dice, parts: strength.parts }} />
      <p>
        Has {forceInWords('roll' in fleet ? fleet.before : fleet.force, sideOf(player), areMercs)}
        {fought && isHit && <strong>, loses {forceInWords(fought.lost, sideOf(player), areMercs)}</strong>}
        {fought && next && (
          <>
            . Next exchange <StrengthLine of={next} />
          </>
        )}
      </p>
    </section>
  );
}

export function BattleScene({ update, act }: { update: MonopolyUpdate; act: ActOf<'battle'> }) {
  const { view, aids } = update;
  const { began, events } = act;
  const asked = askedIn(update);
  const asksSupport = asked?.kind === 'support';
  const callsSupport = useUi((ui) => previewedOption(ui)?.verb === 'support');
  const forecast = useAnswer(
    asksSupport && update.decisions.length > 0 ? { type: 'battle', from: began.from, target: began.target } : null,
  );
  const supported = (callsSupport && forecast?.supported) || null;
  useEffect(() => {
    showSupport(supported);
    return () => showSupport(null);
  }, [supported]);

  const exchanges = events.filter(({ type }) => type === 'exchanged');
  const last = exchanges.at(-1);
  const { attack, defence } = fleetsIn(act, update, supported);
  const ahead = asked ? aids.battle : null;
  const latest = events.slice(last ? events.indexOf(last) + 1 : 1).flatMap(({ text }) => text || []);
  const count = exchanges.length > 0 ? ` · exchange ${exchanges.length + Number(asksSupport)}` : '';
  return (
    <section className="battle-scene" aria-label="Property Combat">
      <Title over={`Property Combat · from ${regionName(view, began.from)}${count}`}>
        Battle for {spaceName(view, began.target)}
      </Title>
      <div className="sides">
        <Side update={update} role="Attacker" fleet={attack} next={ahead?.attack} exchange={last} />
        <Side update={update} role="Defender" fleet={defence} next={ahead?.defence} exchange={last} />
      </div>
      <div className="plaque">
        {/* While an update plays, the aids are still those from before it, so they give away no result. */}
        {aids.battle && aids.battleOdds && view.battle?.target === began.target && (
          <BattleChances
            caption={exchanges.length > view.battle.exchanges ? 'Before this exchange' : 'Fought to the end'}
            sides={aids.battle}
            prospects={aids.battleOdds}
          />
        )}
        {latest.length > 0 && <p className="outcome">{latest.slice(-3).join(' ')}</p>}
        {(!last || latest.length === 0) && <small>{BATTLE_RULE}</small>}
      </div>
    </section>
  );
}
