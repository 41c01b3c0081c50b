// The plans that a seat's search tries: the likeliest, and that one with a single ship's dial changed.
import { seededChance } from '@engine/chance';
import type { SearchBriefing } from '@engine/game';
import { attachment } from '@engine/memory';
import { overlaps } from '@shared/geometry/square';
import { otherSide, type Side } from '@shared/play';
import { count } from '@shared/words';
import { SET_DIALS } from '@shared/x-wing/decision';
import type { Dial, ShipId } from '@shared/x-wing/table';
import type { View } from '@shared/x-wing/view';
import { forecast } from '../../aids/forecast';
import { baseOf, piece } from '../../rules/pieces';
import type { Types } from '../../rules/state';
import { viewOf } from '../../view';
import { hasRoomToEnter } from '../lanes';
import { planSquad } from '../planning';
import type { EnemyPlan } from '../tactics/enemy-moves';
import { placesClaimed, touchesFriend } from '../tactics/friends';
import { planSeat, planSide, squadOf, type Plan } from '../tactics/planning';
import { planInWords } from '../tactics/reasons';
import type { PlannedDial } from '../tactics/surface-dials';
import { SEARCH } from '../tactics/tuning';
import { dialsOpenTo } from '../wingman';
import type { Breadth, Idea, Ideas } from './ideas';
import type { Tactician } from '../tactics/wave-book';

type Dials = Record<ShipId, Dial>;

/** Each of a side's seats asks for the same ones in turn. */
const lastGuessed = attachment<{ table: string; plans: EnemyPlan[] }>();

/** What the enemy would do if it planned as this bot first does, and if it planned as `cadet` does. */
function enemyPlans({ seen, memory = {} }: SearchBriefing<Types>, side: Side, bot: Tactician): EnemyPlan[] {
  const { context } = seen();
  const table = side + JSON.stringify(context.table);
  const known = lastGuessed.get(memory);
  if (known?.table === table) return known.plans;
  const theirs = viewOf(context, 'planning', otherSide(side));
  const plans = [
    {
      dials: planSide(theirs, (view, seat) => planSeat(view, seat, { ...bot, isBroad: false }).dials),
      chance: SEARCH.likeUs,
    },
    { dials: planSide(theirs, (view, seat) => planSquad(view, seat, seededChance(0))), chance: SEARCH.likeCadet },
  ];
  return lastGuessed.set(memory, { table, plans }).plans;
}

/** How many of the side's ships would run into a friend or the wall. */
function tanglesIn(shown: View, dials: Dials): number {
  const view = { ...shown, dials: { ...shown.dials, ...dials } };
  return [...forecast(view).outcomes].filter(([id, outcome]) => {
    const ship = piece(view, id);
    if (outcome.type === 'surface')
      return (
        touchesFriend(view, ship, outcome.touching) ||
        placesClaimed(view, ship).some((base) => overlaps(base, baseOf(ship, outcome.pose)))
      );
    if (outcome.type !== 'enter') return outcome.type === 'wall' || outcome.struck;
    return !hasRoomToEnter(view, ship, outcome.zone);
  }).length;
}

/** Each other dial that a ship might fly, with how much less it seems to be worth. */
function changesTo({ surface, dials, expectations }: Plan, view: View, seat: string) {
  return squadOf(view, seat).flatMap((ship) => {
    const [best, ...others] = surface.get(ship.id) ?? [];
    const isEngaged = ({ dealt, taken, blocking }: PlannedDial) => dealt + taken + blocking > SEARCH.leastEngaged;
    if (best)
      return others
        .filter((other) => isEngaged(best) || isEngaged(other))
        .map(({ dial, score }) => ({ id: ship.id, dial, loss: best.score - score }));
    if (!expectations.strategy.isRun) return [];
    return dialsOpenTo(view, ship)
      .filter(({ dial }) => dial !== dials[ship.id])
      .map(({ dial }) => ({
        id: ship.id,
        dial,
        loss: [dial, dials[ship.id]].includes('exit') ? SEARCH.otherWave : SEARCH.otherLane,
      }));
  });
}

export function dialIdeas(
  briefing: SearchBriefing<Types>,
  side: Side,
  bot: Tactician,
  { most, loss: mostLoss }: Breadth,
): Ideas {
  const [{ seat }, shown] = [briefing.decision, briefing.view()];
  const squad = squadOf(shown, seat).map(({ id }) => id);
  const view = {
    ...shown,
    dials: Object.fromEntries(Object.entries(shown.dials).filter(([id]) => !squad.includes(id))),
  };
  const plans = bot.isBroad ? enemyPlans(briefing, side, bot) : [];
  const plan = planSeat(view, seat, bot, plans, most > 0 ? SEARCH.dialsAShip : 1);
  let tangles: number | undefined;
  const isTidy = (dials: Dials) => tanglesIn(view, dials) <= (tangles ??= tanglesIn(view, plan.dials));
  const ideaOf = (dials: Dials, loss: number): Idea & { payload: { dials: Dials } } => ({
    option: SET_DIALS,
    payload: { dials },
    loss,
    explain: () => ({ label: `Set ${count(squad.length, 'dial')}`, ...planInWords(plan, dials) }),
  });

  const ideas = [ideaOf(plan.dials, 0)];
  for (const { id, dial, loss } of most > 0 ? changesTo(plan, view, seat).sort((a, b) => a.loss - b.loss) : []) {
    if (ideas.length > most || loss > mostLoss) break;
    if (isTidy({ ...plan.dials, [id]: dial })) ideas.push(ideaOf({ ...plan.dials, [id]: dial }, loss));
  }

  /** Every change that did better than the plan, best first, so long as they keep out of each other's way. */
  function merge(better: number[]): Idea | null {
    const merged = { ...plan.dials };
    let [changes, loss] = [0, 0];
    for (const idea of better.flatMap((place) => ideas[place] ?? [])) {
      const change = Object.entries(idea.payload.dials).find(([id, dial]) => dial !== plan.dials[id]);
      if (!change || merged[change[0]] !== plan.dials[change[0]] || !isTidy({ ...merged, [change[0]]: change[1] }))
        continue;
      [merged[change[0]], changes, loss] = [change[1], changes + 1, loss + idea.loss];
    }
    return changes > 1 ? ideaOf(merged, loss) : null;
  }

  const friends = () =>
    planSide(
      { ...view, wing: undefined, dials: { ...view.dials, ...plan.dials } },
      (given, other) => planSeat(given, other, { ...bot, isBroad: false }, plans).dials,
    );
  return { ideas, merge, scene: () => ({ expectations: plan.expectations, side, movers: squad, plans, friends }) };
}
