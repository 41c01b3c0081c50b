// Filling in a decision, from the panel or from the table itself.
import { normalHeading, type Pose } from '@shared/geometry/plane';
import type { Choice, Suggestion } from '@shared/play';
import { asteroidChoiceSchema, placementsSchema } from '@shared/x-wing/aids';
import { asteroidAt } from '@shared/x-wing/asteroids';
import type { XWingDecision, XWingOption } from '@shared/x-wing/decision';
import type { Placement, ShipId } from '@shared/x-wing/table';
import { z } from 'zod';
import { inRankOrder } from '../../ui/OptionList';
import { useSuggested } from '../../ui/Suggestion';
import { toggled } from '../../ui/lists';
import { choose, type Answer } from '../../client/playback';
import { useApp } from '../../client/store';
import { flushWithEdge } from './laying-out';
import { ownPlannable, plannable, shipsBeingPlanned } from './planning';
import { ASTEROID, NO_DRAFT, ask, decisionOf, findShip, shownUpdate, useUi, type TrenchUpdate } from './state';
import { nameShip } from './wingman/calling';

export function selectOption(option: XWingOption): void {
  useUi.setState({ option, problems: {}, placements: option.placements ?? [] });
}

/** Puts a suggested move on the table, where it can be looked at and changed before it is made. */
export function selectSuggestion(decision: XWingDecision, { option: id, payload }: Suggestion): void {
  const option = [...decision.options, ...decision.forms].find((offered) => offered.id === id);
  const free = z.object({ placements: placementsSchema }).safeParse(payload).data;
  const rock = asteroidChoiceSchema.safeParse(payload).data;
  if (option) selectOption({ ...option, ...free, ...(rock && { asteroid: asteroidAt(rock.shape, rock.pose) }) });
}

function showSuggestedDials(payload: Suggestion['payload']): void {
  const update = shownUpdate();
  const asked = z.object({ dials: z.record(z.string(), z.string()) }).safeParse(payload).data?.dials ?? {};
  const offered = Object.entries(asked).flatMap(([ship, dial]) => {
    const preview = update?.aids.dials[ship]?.find((each) => each.dial === dial);
    return preview ? [[ship, preview.dial] as const] : [];
  });
  useUi.setState({ suggestedDials: Object.fromEntries(offered) });
}

/** Planning keeps its picked ships from one dial to the next. */
export function identityOf(update: TrenchUpdate): string | undefined {
  const decision = decisionOf(update);
  return decision && (decision.kind === 'plan' ? `plan:${update.view.side}` : `${decision.seat}:${decision.id}`);
}

/** Starts a new draft with each decision. It runs before React does, so that a panel is drawn once and not twice. */
export function keepDrafting(): () => void {
  let drafted: string | null = null;
  const refresh = () => {
    const update = shownUpdate();
    const identity = update && `${identityOf(update)}:${update.view.phase}`;
    if (identity === drafted) return;
    drafted = identity;
    if (!update) return;
    const decision = decisionOf(update);
    const option = (decision && decision.kind !== 'plan' && inRankOrder(decision, decision.options)[0]) || null;
    useUi.setState({
      ...NO_DRAFT,
      option,
      placements: option?.placements ?? NO_DRAFT.placements,
      ...(decision && { inspected: null }),
      ...(update.view.phase !== 'planning' && { planner: null }),
    });
  };
  refresh();
  const stops = [
    useApp.subscribe(refresh),
    useSuggested.subscribe(({ shown }) => showSuggestedDials(shown?.suggestion.payload)),
  ];
  return () => stops.forEach((stop) => stop());
}

function payloadOf(option: XWingOption, placements: Placement[]): Choice['payload'] {
  if (option.verb === 'deploy')
    return { placements: placements.map(({ ship, pose }) => ({ ship, pose: { ...pose } })) };
  if (option.asteroid) return { shape: option.asteroid.shape, pose: { ...option.asteroid.pose } };
  return option.roll ? { side: option.roll.side, offset: option.roll.offset } : { dice: option.dice ?? [] };
}

export function answerOf(decision: XWingDecision, option: XWingOption): Answer {
  const isForm = decision.forms.some(({ id }) => id === option.id);
  return { decision, option: option.id, ...(isForm && { payload: payloadOf(option, useUi.getState().placements) }) };
}

export const confirm = (decision: XWingDecision, option: XWingOption): void => choose(answerOf(decision, option));

function snapped({ regions: [strip] = [] }: XWingDecision, ship: ShipId, pose: Pose): Pose {
  const view = shownUpdate()?.view;
  const maySpan = view?.mission.game === 'dogfight' && findShip(view, ship)?.base === 'large';
  return maySpan && strip ? flushWithEdge(pose, view.map, strip) : pose;
}

/** Moves or turns a ship that is being deployed, which makes the choice a free-form one. */
export function adjustPlacement(decision: XWingDecision, ship: ShipId, change: (pose: Pose) => Partial<Pose>): void {
  const placements = useUi.getState().placements.map((placement) => {
    if (placement.ship !== ship) return placement;
    const pose = { ...placement.pose, ...change(placement.pose) };
    return { ship, pose: snapped(decision, ship, { ...pose, heading: normalHeading(pose.heading) }) };
  });
  useUi.setState({ placements, held: ship, option: decision.forms[0] ?? null });
  void ask({ type: 'placements', placements }).then((problems) => {
    if (problems && useUi.getState().placements === placements) useUi.setState({ problems });
  });
}

/** Moves or turns the asteroid that is being placed, or swaps it for one of another shape. */
export function adjustAsteroid(
  decision: XWingDecision,
  change: (pose: Pose) => Partial<Pose>,
  newShape?: number,
): void {
  const [held, [form]] = [useUi.getState().option?.asteroid, decision.forms];
  if (!held || !form) return;
  const asteroid = asteroidAt(newShape ?? held.shape, { ...held.pose, ...change(held.pose) });
  const option = { ...form, asteroid };
  useUi.setState({ option, hoveredOption: null });
  void ask({ type: 'asteroid', shape: asteroid.shape, pose: asteroid.pose }).then((refusal) => {
    if (useUi.getState().option === option) useUi.setState({ problems: refusal ? { [ASTEROID]: refusal } : {} });
  });
}

export function adjustRoll(decision: XWingDecision, offset: number): void {
  const { option: current } = useUi.getState();
  const form = decision.forms.find(({ verb, card }) => verb === 'barrel-roll' && card === current?.card);
  if (!current?.roll || !current.ship || !form) return;
  const { ship, roll } = current;
  const option = { ...current, id: form.id, roll: { ...roll, offset } };
  useUi.setState({ option, hoveredOption: null });
  void ask({ type: 'roll', ship, side: roll.side, offset }).then((answer) => {
    if (!answer || useUi.getState().option !== option) return;
    useUi.setState(({ moves }) => ({
      option: { ...option, pose: answer.pose },
      problems: answer.refusal ? { [ship]: answer.refusal } : {},
      moves: {
        revealed: null,
        options: {
          ...moves?.options,
          [form.id]: { template: [], warnings: answer.warnings, asteroids: answer.asteroids },
        },
      },
    }));
  });
}

/** The option that a click on this ship selects. If there are several, each click selects the next. */
function optionAbout(decision: XWingDecision, id: ShipId): XWingOption | undefined {
  const about = decision.options.filter((option) => (decision.kind === 'order' ? option.ship : option.target) === id);
  return about[(about.findIndex((option) => option.id === useUi.getState().option?.id) + 1) % about.length];
}

/** A click on a ship, on the table or in the ribbon: it joins the decision if it can, and otherwise shows its card. */
export function pickShip(update: TrenchUpdate, id: ShipId, adding: boolean): void {
  const { planning, placements, inspected, naming } = useUi.getState();
  if (naming) return nameShip(id);
  const decision = decisionOf(update);
  const option = decision && optionAbout(decision, id);
  if (plannable(update).includes(id)) {
    // A plain click on a teammate's ship hands them the panel. It cannot be added to this person's group.
    if (adding && !ownPlannable(update).includes(id)) return;
    const group = adding ? shipsBeingPlanned(update, planning) : [];
    useUi.setState({
      planning: toggled(group, id),
      planner: findShip(update.view, id)?.seat ?? null,
      inspected: null,
    });
  } else if (placements.some(({ ship }) => ship === id)) useUi.setState({ held: id });
  else if (option) selectOption(option);
  else useUi.setState({ inspected: inspected === id ? null : id });
}
