// X-Wing on a phone: the table on top, and under it whatever the thumb is needed for.
import type { XWingTypes } from '@shared/x-wing/types';
import { useEffect, useState } from 'react';
import { Camera } from '../../../table/camera';
import { lazily } from '../../../ui/game-ui';
import type { PhoneProps, PhoneUi } from '../../../ui/phone-ui';
import { hasMission } from '../panels/Mission';
import { canPoint } from '../pointing';
import { decisionOf, findShip, useUi } from '../state';
import { keepMeasuring } from '../subject';
import { trenchRunTable } from '../table-ui';
import { wingmenOf } from '../wingman/calling';
import { Bar } from './Bar';
import { Dials } from './Dials';
import { Lookup, type Page } from './Lookup';
import { OwnSeats } from './OwnSeats';
import { Table } from './Table';
import './phone.css';
import './choices.css';

const RadioSheet = lazily(async () => (await import('../wingman/RadioSheet')).RadioSheet);

function Screen({ update, menu, log }: PhoneProps<XWingTypes>) {
  const [camera] = useState(() => new Camera(update.view.map));
  // A scenario opens at its briefing.
  const { mission, round } = update.view;
  const [page, setPage] = useState<Page | null>(mission.game === 'scenario' && round <= 1 ? 'Mission' : null);
  const inspected = findShip(
    update.view,
    useUi((state) => state.inspected),
  );
  const isLooking = page !== null || inspected !== undefined;
  const wingmen = isLooking ? [] : wingmenOf(update);
  const [isCalling, setIsCalling] = useState(false);
  useEffect(() => keepMeasuring(), []);
  const toggleLookup = () => {
    useUi.setState({ inspected: null });
    setPage(isLooking ? null : hasMission(update) ? 'Mission' : 'Ships');
  };

  return (
    <main className={update.seats.length === 0 ? 'trench-phone spectating' : 'trench-phone'}>
      <Bar update={update} camera={camera} isLooking={isLooking} onLook={toggleLookup} menu={menu} />
      <Table update={update} camera={camera} />
      {/* It is only hidden, so that a dial that was picked is still picked afterwards. */}
      <div className="thumb-zone" inert={isLooking || isCalling}>
        {decisionOf(update)?.kind === 'plan' ? (
          <Dials key={update.view.side} update={update} />
        ) : (
          <trenchRunTable.Decision update={update} />
        )}
        {!decisionOf(update) && <OwnSeats update={update} />}
        {!decisionOf(update) && canPoint(update) && <small>Press and hold the table to point for your side.</small>}
      </div>
      {wingmen.length > 0 && (
        <RadioSheet update={update} wingmen={wingmen} isOpen={isCalling} onToggle={setIsCalling} />
      )}
      {isLooking && <Lookup update={update} ship={inspected} page={page} onTurn={setPage} log={log} />}
    </main>
  );
}

export const trenchRunPhone: PhoneUi<XWingTypes> = { Screen };
