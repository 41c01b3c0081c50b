// Actions and locks in the trench.
import type { Reason } from '@shared/play';
import { isRunAtPort } from '@shared/x-wing/mission';
import { PORT, isTurret, type Ship, type ShipId, type Table } from '@shared/x-wing/table';
import { gain } from '../../rules/frames';
import type { Action, ScenarioHooks } from '../../rules/hooks';
import { piece } from '../../rules/pieces';
import { isOffer, type Entry } from '../../rules/prompt';
import { firesByFocus } from '../../rules/stats';
import { STAY_ON_TARGET } from '../terms';
import { torpedoesOn } from './port';
import { isAtPort } from './zones';

/** TR-30. It is on no action bar (RU-29). */
function stayOnTarget(table: Table, ship: Ship): Action[] {
  if (ship.side !== 'rebels' || ship.area !== 'trench' || !isRunAtPort(table)) return [];
  const option = { id: STAY_ON_TARGET, verb: STAY_ON_TARGET, label: 'Stay on Target', ship: ship.id };
  const detail = `One more die at the port, making ${ship.tokens.stayOnTarget + 2}`;
  return [{ ...option, entries: () => [{ ...option, detail, effects: [gain(ship.id, 'stayOnTarget')] }] }];
}

function warnOfSkippedPortLock(table: Table, ship: Ship, entries: Entry[]): Entry[] {
  const portLock = entries.find((entry) => isOffer(entry) && entry.target === PORT);
  if (!portLock || !isAtPort(table, ship) || ship.locks.includes(PORT) || torpedoesOn(ship) === 0) return entries;
  const mayUseFocus = firesByFocus(ship);
  if (mayUseFocus && ship.tokens.focus > 0) return entries;
  const warning = {
    reason: `Without a lock on the exhaust port, ${ship.name} cannot fire at it this round.`,
    rule: 'RU-35',
  };
  const others = entries.filter((entry) => entry !== portLock);
  return [portLock, ...others.map((entry) => (mayUseFocus && entry.id === 'focus' ? entry : { ...entry, warning }))];
}

const whyNeverSpent = (table: Table, ship: Ship, target: ShipId): Reason | undefined => {
  if (target === PORT)
    return torpedoesOn(ship) === 0
      ? { reason: 'With no torpedo, this lock can never be spent.', rule: 'RU-53' }
      : undefined;
  return isTurret(piece(table, target))
    ? { reason: 'Turrets cannot be attacked, so this lock can never be spent.', rule: 'TR-16' }
    : undefined;
};

export const actionHooks: ScenarioHooks = {
  actions: stayOnTarget,
  reviewActions: warnOfSkippedPortLock,
  actionRule(entries) {
    if (entries.some((entry) => isOffer(entry) && entry.target === PORT)) return 'TR-36';
    return entries.some((entry) => isOffer(entry) && entry.verb === STAY_ON_TARGET) ? 'TR-30' : undefined;
  },
  whyLockIsIdle: whyNeverSpent,
  whyKeepLock: (held) =>
    held === PORT ? { reason: 'This gives up the lock on the exhaust port.', rule: 'RU-36' } : undefined,
  whyNoLockTarget: ({ slot }) => (slot ? { reason: 'No enemy is in this zone.', rule: 'RU-24' } : undefined),
};
