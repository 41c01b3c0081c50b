// The moves that are worth trying at each kind of decision, ranked before any search.
import type { BotMove, Candidate, SearchBriefing } from '@engine/game';
import { once } from '@engine/memory';
import type { Advice, Side } from '@shared/play';
import { DECLINE, type XWingOption } from '@shared/x-wing/decision';
import { PORT, type Ship } from '@shared/x-wing/table';
import type { ShipView, View } from '@shared/x-wing/view';
import { decisionsOf, effectsOf, settle } from '../../interrupts';
import { changed } from '../../odds/sandbox';
import { piece } from '../../rules/pieces';
import type { Play, Types } from '../../rules/state';
import { beforeMoving, mirrorOf } from '../abilities';
import { netCatch } from '../bombs';
import { cadet } from '../cadet';
import { wouldCrash } from '../lanes';
import { SET_UP } from '../setting-up';
import { stressFrom } from '../stress';
import { actionWeigher, expectationsNear } from '../tactics/actions';
import { deploy } from '../tactics/deployment';
import { possiblePlacesOf } from '../tactics/enemy-moves';
import { declineReason, plainReason } from '../tactics/plain-reasons';
import { BOMB_REASON, actionReason, shotReason, switchReason } from '../tactics/reasons';
import { Strategy } from '../tactics/strategy';
import { surfaceDials } from '../tactics/surface-dials';
import { sensibleShots, shotWeigher, splashOf } from '../tactics/targets';
import { laneWorth } from '../tactics/trench-dials';
import { TUNING } from '../tactics/tuning';
import type { Scene } from './playing-on';
import type { Tactician } from '../tactics/wave-book';

export interface Idea extends BotMove, Pick<Candidate, 'explain'> {
  /** How much less it seems to be worth than the best. */
  loss: number;
}

export interface Ideas {
  ideas: Idea[];
  scene: () => Scene;
  /** One idea made of those at these places. */
  merge?: (better: number[]) => Idea | null;
}

/** How many more moves than the first may be tried, and the most that one may seem to lose. */
export interface Breadth {
  most: number;
  loss: number;
}

const LEAST_LOSS = 0.005;
const IDEAS_FOR_ACTIONS = 12;

type Scored = Pick<Idea, 'option' | 'explain'> & { score: number };

interface Question {
  briefing: SearchBriefing<Types>;
  view: View;
  ship: ShipView;
  bot: Tactician;
}

const only = ({ option, payload, ...words }: Advice): Idea[] => [{ option, payload, loss: 0, explain: () => words }];

const uncapitalised = (text: string) => text.charAt(0).toLowerCase() + text.slice(1);

function lanes({ briefing, view, ship, bot }: Question): Scored[] {
  const strategy = new Strategy({ ...view, dials: { ...view.dials, [ship.id]: 'enter' } }, bot);
  return briefing.decision.options.flatMap(({ id, slot, target }) => {
    if (!slot) return [];
    const score = wouldCrash(view, ship, slot) ? -Infinity : laneWorth(strategy, strategy.model(ship.id), slot);
    const reason = target
      ? 'Only this lane can fire at the port.'
      : 'It is the best lane for shooting and for keeping clear of friends.';
    return { option: id, score, explain: () => ({ reason }) };
  });
}

/** The ship once the rules have carried out this option and nothing after it. Only a routine question is answered. */
function shipAfter(play: Play, seat: string, ship: Ship, option: XWingOption): Ship {
  if (option.pose && stressFrom(ship, option) === 0) return ship;
  const effects = effectsOf(play, { seat, option: option.id });
  const { table } = changed(play, (copy) => {
    copy.stack = effects.filter(({ type }) => type !== 'pickAction');
    for (settle(copy); copy.stack.length > 0; settle(copy)) {
      const [asked] = decisionsOf(copy);
      const answer = asked?.routine && { seat: asked.seat, option: asked.routine.option };
      copy.stack.splice(0, 1, ...(answer ? effectsOf(copy, answer) : []));
    }
  });
  return piece(table, ship.id);
}

function actions({ briefing: { decision, seen }, view, ship }: Question, { expectations }: Scene): Scored[] {
  const [model, { context }] = [expectations.strategy.model(ship.id), seen()];
  const weigh = actionWeigher(expectations, model, (option) => shipAfter(context, decision.seat, ship, option));
  return decision.options.map((option) => {
    const { score, appraisal } = weigh(option);
    const explain = () => ({ reason: actionReason(view, model, option, appraisal, decision.options) });
    return { option: option.id, score, explain };
  });
}

function shots({ briefing, view, ship, bot }: Question): Scored[] {
  const sensible = sensibleShots(ship, briefing.decision.options);
  const harmsFriend = (shot: XWingOption) => splashOf(view, ship, shot).some(({ side }) => side === ship.side);
  const isRisky = sensible.some(harmsFriend);
  const weigh = sensible.length > 1 || isRisky ? shotWeigher(view, ship, bot) : () => 0;
  const holding = {
    option: DECLINE,
    score: 0,
    explain: () => ({ reason: shotReason(view, ship, undefined, sensible) }),
  };
  const firing = sensible.map((shot) => ({
    option: shot.id,
    target: shot.target,
    score: weigh(shot),
    explain: () => ({
      label: `Attack ${shot.target === PORT ? uncapitalised(shot.label) : shot.label}`,
      reason: shotReason(view, ship, shot, sensible),
    }),
  }));
  // The exact odds say which weapon is best against a target, and a few playouts could only blur that.
  const best = firing
    .sort((a, b) => b.score - a.score)
    .filter((shot) => firing.find(({ target }) => target === shot.target) === shot);
  return sensible.every(harmsFriend) ? [holding, ...best] : best;
}

const isAtReveal = ({ verb }: XWingOption): boolean => verb === 'switch-dial' || verb === 'drop-bomb';

/** For the abilities offered as a dial is revealed, which depend on where the enemy will be. */
function atReveal({ briefing: { decision }, view: shown, ship, bot }: Question): Advice {
  const view = beforeMoving(shown, ship);
  const expectations = expectationsNear(new Strategy(view, bot), ship);
  const model = expectations.strategy.model(ship.id);
  for (const { id, dial, bomb } of decision.options) {
    if (bomb && netCatch(shown, bomb, possiblePlacesOf(expectations.foes)) >= TUNING.leastCatch)
      return { option: id, reason: BOMB_REASON };
    const [planned] = dial ? surfaceDials(expectations, view, model, 1, [dial, mirrorOf(dial)]) : [];
    if (planned && planned.dial === dial) return { option: id, reason: switchReason(view, model, planned) };
  }
  return { option: DECLINE, reason: declineReason(shown, decision) };
}

/** For the choices that every level makes alike. */
function plainIdea(briefing: SearchBriefing<Types>): Idea[] {
  const { decision, view } = briefing;
  const { option } = cadet.choose(briefing);
  const chosen = decision.options.find(({ id }) => id === option);
  const explain = () => ({ reason: chosen ? plainReason(view(), decision, chosen) : '' });
  return [{ option, loss: 0, explain }];
}

function ideasFor(briefing: SearchBriefing<Types>, bot: Tactician, scene: () => Scene): Idea[] {
  const { decision, chance } = briefing;
  const [{ kind }, view] = [decision, briefing.view()];
  const question = () => ({ briefing, view, bot, ship: piece(view, decision.ship ?? null) });
  if (decision.routine || decision.optional) return plainIdea(briefing);
  if (kind === 'initiative' || kind === 'asteroid' || kind === 'edge')
    return only(SET_UP[kind](view, decision, chance));
  if (kind === 'deploy') return only(deploy(view, decision, chance));
  if (kind === 'ability' && decision.options.some(isAtReveal)) return only(atReveal(question()));
  if (kind !== 'slot' && kind !== 'action' && kind !== 'attack') return plainIdea(briefing);

  const scored =
    kind === 'slot' ? lanes(question()) : kind === 'action' ? actions(question(), scene()) : shots(question());
  const [{ score: top = 0 } = {}] = scored.sort((a, b) => b.score - a.score);
  return scored.map(({ option, explain, score }) => ({ option, explain, loss: score === top ? 0 : top - score }));
}

export function optionIdeas(briefing: SearchBriefing<Types>, side: Side, bot: Tactician, breadth: Breadth): Ideas {
  const view = briefing.view();
  const ship = view.ships.find(({ id }) => id === briefing.decision.ship);
  const scene = once(() => ({
    expectations: expectationsNear(new Strategy(view, bot), ship),
    side,
    movers: ship ? [ship.id] : [],
    plans: [],
    friends: () => ({}),
  }));
  // After an action most of the round is still to be played, which a small budget cannot pay for.
  const isAffordable = briefing.decision.kind !== 'action' || breadth.most >= IDEAS_FOR_ACTIONS;
  // A loss of next to nothing means that nothing is at stake.
  const isWorthTrying = ({ loss }: Idea, place: number) =>
    place === 0 || (isAffordable && loss > LEAST_LOSS && loss < breadth.loss / 2 && place < breadth.most / 2);
  return { ideas: ideasFor(briefing, bot, scene).filter(isWorthTrying), scene };
}
