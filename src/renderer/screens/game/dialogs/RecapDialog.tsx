import type { Update } from '@shared/protocol/table';
import { SIDES, sideName } from '@shared/play';
import type { Fact } from '@shared/story';
import { uiFor } from '../../registry';
import { Modal } from '../../../ui/Modal';
import { useReply } from '../../../client/requests';
import { holderName } from '../../../ui/holders';
import { lineMaker, linesUpTo, type LogUi } from '../../../ui/log-lines';
import { FRIENDLY } from '../../../ui/wording';
import { Lines, useOpened } from '../log/Log';

function Facts({ title, facts, otherwise }: { title: string; facts: Fact[]; otherwise: string }) {
  return (
    <section aria-label={title}>
      <h2 className="eyebrow">{title}</h2>
      {facts.map(({ label, text, side }, index) => (
        <p key={index} className={`fact ${side ?? ''}`}>
          <strong>{label}</strong> <small>{text}</small>
        </p>
      ))}
      {facts.length === 0 && <p className="muted">{otherwise}</p>}
    </section>
  );
}

export function RecapDialog({ update, log, onClose }: { update: Update; log: LogUi; onClose: () => void }) {
  const { game, view, holders, save } = update;
  const recap = useReply('recap', {});
  const lines = linesUpTo(lineMaker(log)(recap?.story ?? []));
  const { opened, onToggle } = useOpened();
  const friendly = save?.isFriendly ? [{ label: 'Friendly game', text: FRIENDLY }] : [];
  return (
    <Modal
      title="Where you left off"
      lead={uiFor(game).shortTitle}
      width={1080}
      closeLabel="Play on"
      closesOnEnter
      onClose={onClose}
    >
      <div className="recap">
        <div className="scroll">
          <section aria-label="Who plays whom">
            <h2 className="eyebrow">Who plays whom</h2>
            {SIDES.flatMap((side) => view.seats.filter((seat) => seat.side === side)).map(({ id, label, side }) => (
              <p key={id} className={`fact ${side}`}>
                <bdi>
                  <strong>{holderName(holders[id])}</strong>
                </bdi>{' '}
                <small>
                  {label} · {sideName(side, view.seats)}
                </small>
              </p>
            ))}
          </section>
        </div>
        <div className="scroll">
          {recap && <Facts title="Running effects" facts={recap.effects} otherwise="None." />}
          {recap && <Facts title="House rules" facts={[...friendly, ...recap.houseRules]} otherwise="None." />}
        </div>
        <section className="log" aria-label="The last round">
          <h2 className="eyebrow">The last round</h2>
          <div className="scroll">
            <Lines ui={log} lines={lines} opened={opened} onToggle={onToggle} />
          </div>
        </section>
      </div>
    </Modal>
  );
}
