// The two stronger levels. They differ only in their weights, and carry no plan from one decision to the next.
import { advisor } from '@engine/bot-seats';
import type { Advisor, Briefing } from '@engine/game';
import { attachment } from '@engine/memory';
import type { Advice } from '@shared/play';
import { COMMIT, DECLINE, SET_DIALS, type XWingDecision, type XWingOption } from '@shared/x-wing/decision';
import { PORT } from '@shared/x-wing/table';
import type { ShipView, View } from '@shared/x-wing/view';
import { count } from '@shared/words';
import { piece } from '../../rules/pieces';
import type { Types } from '../../rules/state';
import { beforeMoving, mirrorOf } from '../abilities';
import { netCatch } from '../bombs';
import { cadet } from '../cadet';
import { wouldCrash } from '../lanes';
import { SET_UP } from '../setting-up';
import { actionWeigher } from './actions';
import { emptyDamageTable } from './damage-estimates';
import { deploy } from './deployment';
import { guessEnemyMoves, possiblePlacesOf } from './enemy-moves';
import { declineReason, plainReason } from './plain-reasons';
import { planSeat } from './planning';
import { pricesFor } from './prices';
import { ReachTables } from './reach';
import { BOMB_REASON, actionReason, planInWords, shotReason, switchReason } from './reasons';
import { Strategy, type Tactician } from './strategy';
import { surfaceDial } from './surface-dials';
import { sensibleShots, shotWeigher, splashOf } from './targets';
import { laneWorth } from './trench-dials';
import { ACE, TUNING, VETERAN, type BotWeights } from './tuning';

type TrenchBriefing = Briefing<View, XWingDecision>;

const canCommit = ({ options }: XWingDecision) => options.some(({ id }) => id === COMMIT);

const uncapitalised = (text: string) => text.charAt(0).toLowerCase() + text.slice(1);

function topOf<T extends { score: number }>(scored: T[]): T {
  return scored.reduce((top, next) => (next.score > top.score ? next : top));
}

function adviseDials(view: View, decision: XWingDecision, bot: Tactician): Advice {
  const plan = planSeat(view, decision.seat, bot);
  const { dials } = plan;
  const changes = Object.keys(dials).filter((id) => dials[id] !== view.dials[id]);
  if (changes.length === 0) return { option: COMMIT, reason: 'Ace would set the same dials.' };
  const label = `Set ${count(Object.keys(dials).length, 'dial')}`;
  return { option: SET_DIALS, payload: { dials }, label, ...planInWords(plan) };
}

function adviseLane(view: View, ship: ShipView, options: XWingOption[], bot: Tactician): Advice {
  const strategy = new Strategy({ ...view, dials: { ...view.dials, [ship.id]: 'enter' } }, bot, ship.seat);
  const { id, target } = topOf(
    options.flatMap(({ id: lane, slot, target: faces }) => {
      if (!slot) return [];
      const score = wouldCrash(view, ship, slot) ? -Infinity : laneWorth(strategy, strategy.model(ship.id), slot);
      return [{ id: lane, target: faces, score }];
    }),
  );
  const reason = target
    ? 'Only this lane can fire at the port.'
    : 'It is the best lane for shooting and for keeping clear of friends.';
  return { option: id, reason };
}

function adviseAction(view: View, ship: ShipView, options: XWingOption[], bot: Tactician): Advice {
  const strategy = new Strategy(view, bot, ship.seat);
  const model = strategy.model(ship.id);
  const weigh = actionWeigher(strategy, model);
  const { option, appraisal } = topOf(options.map((offered) => ({ option: offered, ...weigh(offered) })));
  return { option: option.id, reason: actionReason(view, model, option, appraisal, options) };
}

function adviseShot(view: View, ship: ShipView, options: XWingOption[], bot: Tactician): Advice {
  const shots = sensibleShots(ship, options);
  const harmsFriend = (shot: XWingOption) => splashOf(view, ship, shot).some(({ side }) => side === ship.side);
  const weigh = (shots.length > 1 || shots.some(harmsFriend)) && shotWeigher(view, ship, bot);
  const top = weigh ? topOf(shots.map((option) => ({ option, score: weigh(option) }))) : null;
  const shot = !top ? shots[0] : top.score <= 0 && harmsFriend(top.option) ? undefined : top.option;
  const reason = shotReason(view, ship, shot, shots);
  if (!shot) return { option: DECLINE, reason };
  return { option: shot.id, label: `Attack ${shot.target === PORT ? uncapitalised(shot.label) : shot.label}`, reason };
}

const isAtReveal = ({ verb }: XWingOption): boolean => verb === 'switch-dial' || verb === 'drop-bomb';

/** For the abilities offered as a dial is revealed, which depend on where the enemy will be. Null to use none. */
function adviseReveal(shown: View, ship: ShipView, options: XWingOption[], bot: Tactician): Advice | null {
  const view = beforeMoving(shown, ship);
  const strategy = new Strategy(view, bot, ship.seat);
  const expectations = { strategy, prices: pricesFor(strategy), foes: guessEnemyMoves(strategy) };
  const model = strategy.model(ship.id);
  for (const { id, dial, bomb } of options) {
    if (bomb && netCatch(shown, bomb, possiblePlacesOf(expectations.foes)) >= TUNING.leastCatch) {
      return { option: id, reason: BOMB_REASON };
    }
    const planned = dial && surfaceDial(expectations, view, model, [dial, mirrorOf(dial)]);
    if (planned && planned.dial === dial) return { option: id, reason: switchReason(view, model, planned) };
  }
  return null;
}

function advisePlainly(view: View, { decision, chance }: TrenchBriefing): Advice {
  const { option } = cadet.choose({ decision, view: () => view, chance });
  const chosen = decision.options.find(({ id }) => id === option);
  return { option, reason: chosen ? plainReason(view, decision, chosen) : '' };
}

const ABOUT_A_SHIP = { slot: adviseLane, action: adviseAction, attack: adviseShot };

/** The two levels share these, since no entry depends on a bot's weights. */
const tables = attachment<Omit<Tactician, keyof BotWeights>>();

const tablesIn = (memory: object) =>
  tables.get(memory) ?? tables.set(memory, { reachTables: new ReachTables(), damageTable: emptyDamageTable() });

function tacticalBot(weights: BotWeights): Advisor<Types> {
  const { advise, choose } = advisor<Types>((briefing: TrenchBriefing) => {
    const { decision, view: getView, chance, memory = {} } = briefing;
    const bot = { ...weights, ...tablesIn(memory) };
    const { kind } = decision;
    const view = getView();
    if (decision.routine || decision.optional) return advisePlainly(view, briefing);
    if (kind === 'ability' && decision.options.some(isAtReveal)) {
      const advice = adviseReveal(view, piece(view, decision.ship ?? null), decision.options, bot);
      return advice ?? { option: DECLINE, reason: declineReason(view, decision) };
    }
    if (kind === 'dice' || kind === 'ability' || kind === 'order' || kind === 'patrol')
      return advisePlainly(view, briefing);
    if (kind === 'initiative' || kind === 'asteroid' || kind === 'edge') return SET_UP[kind](view, decision, chance);
    if (kind === 'deploy') return deploy(view, decision, chance, bot);
    if (kind === 'plan') return adviseDials(view, decision, bot);
    return ABOUT_A_SHIP[kind](view, piece(view, decision.ship ?? null), decision.options, bot);
  });
  // Planning uses no randomness, so planning again once the dials are set would give the same dials.
  const needsNoThought = (decision: XWingDecision) => decision.routine ?? canCommit(decision);
  return {
    advise,
    choose: (briefing) => (needsNoThought(briefing.decision) ? cadet.choose(briefing) : choose(briefing)),
  };
}

export const veteran = tacticalBot(VETERAN);
export const ace = tacticalBot(ACE);
