import type { Region } from '@shared/battle-monopoly/board';
import { nameOf } from '@shared/battle-monopoly/characters';
import { regionName, spaceName } from '@shared/battle-monopoly/edition';
import { deedIn, playerIn } from '@shared/battle-monopoly/table';
import { percent } from '@shared/words';
import { useState } from 'react';
import { Tabs } from '../../../ui/controls';
import { Modal } from '../../../ui/Modal';
import { BigFigure } from '../../../ui/OptionList';
import { RuleMark, Verdict } from '../../../ui/rule-links';
import { figureOf, type Entry } from '../options';
import { StrengthLine } from '../pieces/Dice';
import { FleetPanel } from '../pieces/FleetPanel';
import { BattleChances } from '../pieces/Odds';
import { DeedPicture, PropertyName, Token } from '../pieces/Token';
import { Units } from '../pieces/Units';
import { Purse } from '../pieces/Goods';
import { openScreen, takeAndClose, useAnswer, useUi, type DecisionProps } from '../state';
import { BATTLE_RULE } from '../wording';
import './AttackScreen.css';

type Battle = Entry & { region: Region; space: number };

function Claim({ update, decision, space, chance }: DecisionProps & { space: number; chance: number }) {
  const isOnIt = playerIn(update.view, decision.seat).space === space;
  return (
    <p className="claim-chance">
      <b>{percent(chance)}</b>
      <span>
        {isOnIt ? 'You stand on it, so if it falls it is yours at once.' : 'to land on it next turn, and take it free.'}
        {!isOnIt && <small>By your best choice of dice. Whatever else may happen on the way is left out.</small>}
      </span>
      <RuleMark rule="BR-69" about="How long a claim lasts" />
    </p>
  );
}

export function AttackScreen(props: DecisionProps) {
  const { decision, update } = props;
  const battles = [...decision.options, ...decision.barred].filter(
    (entry): entry is Battle => entry.verb === 'attackProperty' && entry.region !== undefined,
  );
  const bases = [...new Set(battles.map(({ region }) => region))];
  const [from, setFrom] = useState(bases[0]);
  const [target, setTarget] = useState(useUi.getState().pinnedSpace);
  const targets = battles.filter(({ region }) => region === from).sort((one, other) => one.space - other.space);
  const open = targets.filter(({ reason }) => !reason);
  const odds = useAnswer({ type: 'odds', options: open.map(({ id }) => id) });
  const [likeliest] = open.toSorted((one, other) => (odds?.[other.id]?.chance ?? 0) - (odds?.[one.id]?.chance ?? 0));
  const chosen = targets.find(({ space }) => space === target) ?? likeliest ?? targets[0];
  const forecast = useAnswer(chosen ? { type: 'battle', from: chosen.region, target: chosen.space } : null);
  const figure = chosen && figureOf(odds?.[chosen.id]);
  const attack = () => chosen && takeAndClose(decision, chosen.id);
  return (
    <Modal
      title="Attack a property"
      lead="All your units in one region attack. A beaten property goes to the bank, and is yours free if you land on it next turn. This ends your turn."
      corner={<Purse {...props} />}
      width={1040}
      onClose={() => openScreen(null)}
      footer={<Verdict refusal={chosen?.reason === undefined ? null : chosen}>{chosen?.detail}</Verdict>}
      main={{ label: chosen?.label, option: chosen?.id, disabled: !chosen || Boolean(chosen.reason), act: attack }}
    >
      <Tabs label="Attack from" values={bases} picked={from} onPick={setFrom}>
        {(region) => `From ${regionName(update.view, region)}`}
      </Tabs>
      <div className="attack-plan">
        <div className="scroll" role="radiogroup" aria-label="Target">
          {targets.map(({ id, space, target: owner, reason }) => {
            const chance = odds?.[id]?.chance;
            const deed = deedIn(update.view, space);
            return (
              <label key={space} className={`check ${reason ? 'muted' : ''}`}>
                <input type="radio" name="target" checked={space === chosen?.space} onChange={() => setTarget(space)} />
                <PropertyName view={update.view} space={space} />
                {owner && <Units owner={owner} force={deed} areMercs={deed.areMercs} />}
                {owner && (
                  <span title={nameOf(owner)} className="line">
                    <Token id={owner} />
                  </span>
                )}
                <span className="tag" title="The chance to take it, against the better defence">
                  {chance !== undefined && percent(chance)}
                </span>
              </label>
            );
          })}
        </div>
        <div className="forecast" tabIndex={0} role="group" aria-label="Forecast">
          {chosen && (
            <div className="row">
              <DeedPicture space={chosen.space} />
              <h2>{spaceName(update.view, chosen.space)}</h2>
              {figure && <BigFigure {...figure} />}
            </div>
          )}
          {forecast && chosen && (
            <Claim update={update} decision={decision} space={chosen.space} chance={forecast.claim} />
          )}
          {forecast?.odds && <BattleChances caption="Fought to the end" sides={forecast} prospects={forecast.odds} />}
          {forecast && (
            <div className="fleets">
              <FleetPanel role="Attacker" fleet={forecast.attack} />
              <FleetPanel role="Defender" fleet={forecast.defence} />
            </div>
          )}
          {forecast?.supported && (
            <p>
              If {nameOf(forecast.defence.player)} calls support, it is your{' '}
              <StrengthLine of={forecast.supported.attack} /> against <StrengthLine of={forecast.supported.defence} />,
              and you must destroy every unit in the region.
            </p>
          )}
          <small>{BATTLE_RULE}</small>
        </div>
      </div>
    </Modal>
  );
}
