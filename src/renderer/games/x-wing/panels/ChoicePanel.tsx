import type { Reason } from '@shared/play';
import type { Aids } from '@shared/x-wing/aids';
import { DECLINE, type XWingDecision, type XWingOption } from '@shared/x-wing/decision';
import { isRunAtPort } from '@shared/x-wing/mission';
import { PORT, PRIMARY, isTurret } from '@shared/x-wing/table';
import { useEffect } from 'react';
import { useIsPhone } from '../../../client/viewport';
import { OptionList, inRankOrder } from '../../../ui/OptionList';
import { answerOf, confirm, identityOf, selectOption, selectSuggestion } from '../drafts';
import { OrderPauses, OrderSwitches } from '../orders/Orders';
import { ask, findShip, shownLog, useUi, type TrenchUpdate } from '../state';
import { RollSlider, oncePerRoll, rollKey } from './BarrelRoll';
import { DicePicker } from './DicePicker';
import { detailFor, figureFor, pictureFor, useShotOdds, wordsFor } from './option-facts';
import { PatrolShips, ShipLine, ShotDetails } from './OptionDetails';
import { SeatFrame } from './SeatFrame';
import './ChoicePanel.css';

/** With no more options than this, keeping the dice is in sight in the list, and needs no button of its own. */
const ALWAYS_IN_SIGHT = 3;

/** Options that come by the handful go two to a row. */
const HANDFULS = ['lock', 'boost', 'next', 'edge'];
const isOneOfMany = ({ verb, target }: XWingOption, all: XWingOption[]) =>
  HANDFULS.includes(verb) && target !== PORT && all.filter((other) => other.verb === verb).length > 1;

function actionLabel({ verb, label, target, weapon, ships }: XWingOption): string {
  switch (verb) {
    case 'attack':
      return target === PORT ? 'Fire at the port' : `${weapon === PRIMARY ? 'Attack' : 'Fire at'} ${label}`;
    case 'next':
      return `Take ${label} next`;
    case 'slot':
      return `Enter the ${label.toLowerCase()}`;
    case 'patrol':
      return ships?.length ? `Patrol with ${label}` : label;
    case 'edge':
      return `Take ${label.toLowerCase()}`;
    case 'deal':
      return `Deal ${label}`;
    case 'set-off':
      return `Set it off under ${label}`;
    case 'prime':
      return `Use ${label}`;
    default:
      return label;
  }
}

const BAR_ACTIONS = ['focus', 'evade', 'lock', 'boost', 'barrel-roll'];

/** A phone has room for few rows, so it puts these two to a row as well. */
const isPlainAction = ({ kind }: XWingDecision, { verb, card, target }: XWingOption) =>
  kind === 'action' && BAR_ACTIONS.includes(verb) && !card && target !== PORT;

/** What the main button will do with the selected option. An action that a card grants names it, since it may have a price. */
function buttonLabel({ cards }: Aids, option: XWingOption, isWarned: boolean): string {
  const { verb, card = '', namedCard } = option;
  const source = BAR_ACTIONS.includes(verb) && card !== namedCard && cards[card]?.name;
  return actionLabel(option) + (source ? `, by ${source}` : '') + (isWarned ? ' anyway' : '');
}

/** Fetches the previews of the moves on offer. Gives an option's own warning, and then those of its preview. */
function useWarnings({ step, view }: TrenchUpdate, { options }: XWingDecision) {
  const moves = useUi((state) => state.moves);
  const isAboutMoving = view.isAboutToMove || options.some(({ pose }) => pose);
  const { active } = view;
  useEffect(() => {
    let isWanted = isAboutMoving;
    const reveal = shownLog().findLast((event) => event.type === 'dialRevealed' || event.type === 'roundBegan');
    const revealed = reveal?.type === 'dialRevealed' && reveal.ship === active && { revealed: reveal.dial };
    if (isWanted)
      void ask({ type: 'moves', ...revealed }).then((answer) => isWanted && useUi.setState({ moves: answer }));
    return () => void (isWanted = false);
  }, [step, isAboutMoving, active]);

  return ({ id, warning }: XWingOption): Reason[] => [
    ...(warning ? [warning] : []),
    ...(moves?.options[id]?.warnings ?? []),
  ];
}

/** The frame stays from one decision to the next, and would keep the last one's scrolling. */
const startAtTop = (list: HTMLElement | null) => list?.parentElement?.scrollTo(0, 0);

/** Every decision that is a pick from a list: order, lanes, actions, targets, dice and abilities. */
export function ChoicePanel({ update, decision }: { update: TrenchUpdate; decision: XWingDecision }) {
  const selected = useUi((state) => state.option);
  const problems = useUi((state) => state.problems);
  const isPhone = useIsPhone();
  const odds = useShotOdds(update, decision);
  const warningsOf = useWarnings(update, decision);
  const ship = findShip(update.view, decision.ship);
  const acting = decision.kind === 'action' && ship ? [ship.id] : [];
  const pass = decision.options.find(({ id }) => id === DECLINE);
  const ranked = inRankOrder(decision, decision.options);
  const isAboutDice = decision.kind === 'dice';
  // A pass goes in the list when there is something to see: a warning, its odds, or that it is selected.
  const offered = decision.options.filter((option) => option !== pass || option.warning || option === ranked[0]);
  const listed = isAboutDice ? ranked : oncePerRoll(offered);
  const shownAs = selected?.roll ? listed.find((option) => rollKey(option) === rollKey(selected)) : selected;
  const warnings = selected ? warningsOf(selected) : [];
  const options = listed.map((option) => ({
    ...option,
    detail: detailFor(option),
    warning: (option.id === shownAs?.id ? warnings : warningsOf(option))[0],
  }));
  const plain = (shown: XWingOption) => listed.find(({ id }) => id === shown.id) ?? shown;
  const isCompact = (option: XWingOption) =>
    isOneOfMany(option, listed) || (isPhone && isPlainAction(decision, option));
  const refusals = Object.values(problems);
  const secondary =
    pass && !(isAboutDice && listed.length <= ALWAYS_IN_SIGHT) && !pass.warning && selected?.id !== DECLINE
      ? { label: pass.label, act: () => confirm(decision, pass) }
      : undefined;
  const { prompt, hint } = wordsFor(decision);
  const isDealing = listed.some(({ verb }) => verb === 'deal');
  // When damage cards are being picked the dice no longer matter, and the cards need the room.
  const showsDice = decision.kind !== 'attack' && decision.kind !== 'action' && !isDealing;
  const switches = acting.length > 0 && <OrderSwitches update={update} ships={acting} />;
  const slider = selected?.roll && <RollSlider decision={decision} roll={selected.roll} />;
  // On a phone, what a half-width option has no room for stays in sight above the main button.
  const aboutSelected =
    slider ?? (selected && isCompact(selected) && <small className="about-selected">{detailFor(selected)}</small>);

  return (
    <SeatFrame
      update={update}
      decision={decision}
      onSuggestion={(suggestion) => selectSuggestion(decision, suggestion)}
      prompt={prompt}
      hint={hint ?? (ship && !isTurret(ship) && <ShipLine update={update} ship={ship} />)}
      warnings={[...refusals, ...warnings]}
      main={{
        label: selected ? buttonLabel(update.aids, selected, warnings.length > 0) : 'Pick an option',
        disabled: !selected || refusals.length > 0,
        act: () => selected && confirm(decision, selected),
        answer: selected && answerOf(decision, selected),
      }}
      secondary={secondary}
      sideButtons={isPhone ? aboutSelected : switches}
    >
      <OrderPauses update={update} ships={acting} />
      {showsDice && <DicePicker update={update} decision={decision} />}
      <div key={identityOf(update)} ref={startAtTop} className={isDealing ? 'picks damage-cards' : 'picks'}>
        <OptionList
          options={options}
          barred={oncePerRoll(decision.barred, options)}
          selected={shownAs?.id ?? null}
          onSelect={(option) => selectOption(plain(option))}
          onConfirm={(option) => confirm(decision, option.id === shownAs?.id && selected ? selected : option)}
          onHover={(option) => isPhone || useUi.setState({ hoveredOption: option?.id === shownAs?.id ? null : option })}
          isCompact={isCompact}
          tag={({ verb, card = '' }) => verb === 'deal' && update.aids.cards[card]?.kind}
          figure={(option) => figureFor(update, decision, option, odds)}
          picture={(option) => (isPhone || !isCompact(option)) && pictureFor(update, decision, plain(option))}
          more={(option) =>
            slider ? (
              !isPhone && slider
            ) : option.ships ? (
              <PatrolShips update={update} ships={option.ships} />
            ) : (
              <ShotDetails update={update} decision={decision} option={option} odds={odds?.[option.id]} />
            )
          }
        />
      </div>
      {isPhone && switches}
      {decision.kind === 'edge' && <p className="muted">Or {isPhone ? 'tap' : 'click'} the edge on the table.</p>}
      {decision.kind === 'slot' && (
        <p className="muted">
          {isPhone ? 'Or tap a lane on the table.' : 'Or click a slot on the trench board.'}{' '}
          {ship?.side === 'rebels' &&
            isRunAtPort(update.view) &&
            `Only the ${isPhone ? 'middle' : 'pink'} one faces the exhaust port.`}
        </p>
      )}
    </SeatFrame>
  );
}
