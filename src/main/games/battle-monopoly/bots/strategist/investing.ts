// Putting money to work: the project with the best return comes first, on borrowed money if need be.
import { LOTS } from '@shared/battle-monopoly/board';
import type { MonopolyOption, Verb } from '@shared/battle-monopoly/decision';
import { priceOf, spaceName } from '@shared/battle-monopoly/edition';
import { BASE_FIGHTERS } from '@shared/battle-monopoly/figures';
import { dollars } from '@shared/battle-monopoly/phrases';
import { deedIn } from '@shared/battle-monopoly/table';
import type { Advice } from '@shared/play';
import { count } from '@shared/words';
import { lotsOwned, regionInWords } from '../../rules/property/holdings';
import { capitalRent, fullRent, rentWith } from '../../rules/property/prices';
import { RENT_LEAP, fighterGoal } from '../common/charges';
import { costOf } from '../common/scoring';
import { advising } from './advice';
import { estateOf } from './estate';
import type { Evaluator } from './evaluator';
import { raising, spareFunds } from './funds';
import { returnOn, type Project } from './projects';
import { bestFirst, profitOf } from './standing';

/** It saves up for a project that returns this many times what the best affordable one does. */
const WORTH_SAVING_FOR = 1.5;
const NEARLY_AS_GOOD = 1.2;
/** With this much cash and time, any rent is worth having: only rent can end the game. */
const HOARD = { cash: 3000, rounds: 40 };
/** A payback longer than this many rounds is not the reason to build. */
const SLOW_PAYBACK = 30;

function worthwhileProjects({ view, me, forecast }: Evaluator): Project[] {
  const isRich = me.cash > HOARD.cash && forecast.roundsLeft > HOARD.rounds;
  const { projects } = estateOf(forecast, view, me.id);
  return bestFirst(projects).filter((project) => (isRich ? project.yield : profitOf(forecast, project)) > 0);
}

/** The project to work on now, unless it is better to wait. */
export function nextProject(evaluator: Evaluator): Project | undefined {
  const projects = worthwhileProjects(evaluator);
  const [favourite] = projects;
  if (!favourite) return undefined;
  const spare = spareFunds(evaluator);
  const project = projects.find(
    ({ entry, region }, place) => entry <= spare && projects.findIndex((other) => other.region === region) === place,
  );
  const isTooPoor = project && returnOn(project) * WORTH_SAVING_FOR < returnOn(favourite);
  return isTooPoor ? undefined : project;
}

function nextStep({ view, me, decision, forecast }: Evaluator, project: Project): MonopolyOption | undefined {
  const lots = lotsOwned(view, me.id, project.region);
  const listed = (verb: Verb, among: readonly number[]) =>
    [...decision.options, ...decision.barred].find(
      (option) => option.verb === verb && among.includes(option.space ?? 0),
    );
  const mending = listed('payBill', lots) ?? listed('lift', lots);
  if (mending || project.sites.length === 0) return mending;
  if (project.areMercs) return listed('hireMerc', project.sites);

  const unit = lots.some((lot) => deedIn(view, lot).fighters < BASE_FIGHTERS) ? 'fighters' : 'capitals';
  const fewest = Math.min(...lots.map((lot) => deedIn(view, lot)[unit]));
  const appeal = (lot: number) =>
    priceOf(view, lot) * (RENT_LEAP * (forecast.traffic(me.id)[lot] ?? 0) + (forecast.extraTraffic(me.id)[lot] ?? 0));
  const open = lots.filter((lot) => deedIn(view, lot)[unit] === fewest);
  const site = open.sort((one, other) => appeal(other) - appeal(one)).slice(0, 1);
  return listed(unit === 'fighters' ? 'buildFighter' : 'buildCapital', site);
}

export function whyInvest({ view, me, forecast }: Evaluator, option: MonopolyOption, { region }: Project): string {
  const { verb, space = 0 } = option;
  const name = spaceName(view, space);
  if (verb === 'payBill') return `${name} earns no rent until the ${dollars(costOf(option))} bill is paid.`;
  if (verb === 'lift')
    return `The mortgage on ${name} stops its rent, and bars new units in ${regionInWords(view, region)}.`;

  const { fighters, capitals } = deedIn(view, space);
  if (capitals > 0) return `Another fighter at ${name} screens the capital ship there.`;
  const goal = fighterGoal(fighters);
  const units = verb === 'buildCapital' ? 1 : goal - fighters;
  const rent = verb === 'buildCapital' ? capitalRent(view, space) : rentWith(view, space, goal);
  const perRound = (rent - fullRent(view, space, verb !== 'hireMerc')) * (forecast.traffic(me.id)[space] ?? 0);
  if (perRound === 0) return `Your opponents pay no rent at ${name}, but units there make a fleet.`;
  const payback = Math.max(1, Math.round((units * costOf(option)) / perRound));
  const kind = `${fighters > 0 ? 'more ' : ''}${verb === 'hireMerc' ? 'merc' : 'fighter'}`;
  const bought = verb === 'buildCapital' ? 'A capital ship' : count(units, kind);
  const raise = `${bought} would raise the rent at ${name} to ${dollars(rent)}`;
  return payback <= Math.min(forecast.roundsLeft, SLOW_PAYBACK)
    ? `${raise}, and pay back in about ${count(payback, 'round')}.`
    : `${raise}, and ${verb === 'hireMerc' ? 'half the cost stays' : 'the cost stays'} as net worth.`;
}

const PURPOSES: Partial<Record<Verb, string>> = {
  payBill: 'pay the bill in',
  lift: 'lift a mortgage in',
  hireMerc: 'hire mercs in',
};

export function invest(evaluator: Evaluator): Advice | undefined {
  const project = nextProject(evaluator);
  const step = project && nextStep(evaluator, project);
  if (!step) return undefined;
  if (evaluator.decision.options.includes(step)) return advising(step, whyInvest(evaluator, step, project));
  if (costOf(step) <= evaluator.me.cash) return undefined;
  const purpose = `${PURPOSES[step.verb] ?? 'build in'} ${regionInWords(evaluator.view, project.region)}`;
  // A region that is nearly as good would only have its mortgages lifted again.
  const rivals = worthwhileProjects(evaluator).filter((other) => returnOn(other) * NEARLY_AS_GOOD >= returnOn(project));
  const spared = rivals.flatMap(({ region }) => LOTS[region]);
  return raising(evaluator, costOf(step), spared, purpose);
}
