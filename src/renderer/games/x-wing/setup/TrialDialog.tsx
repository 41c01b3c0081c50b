import type { Level } from '@shared/play';
import { capitalised } from '@shared/words';
import { useState } from 'react';
import { Modal } from '../../../ui/Modal';
import { TrialPanel } from '../trial/TrialPanel';
import { useTrial, type TriedTable } from '../trial/trial';

const WORDING = { called: capitalised, remedy: 'a house rule that helps them, or another seat' };

export function TrialDialog({ table, onClose }: { table: TriedTable; onClose: () => void }) {
  const { run, ...trials } = useTrial();
  const [level, setLevel] = useState<Level>('veteran');
  return (
    <Modal
      title="How fair is it?"
      lead="The computer plays both sides of this table, and shows who wins how often. It can take a few minutes."
      width={560}
      closeLabel="Done"
      onClose={onClose}
    >
      <div className="scroll">
        <TrialPanel
          {...trials}
          level={level}
          onLevel={setLevel}
          wording={WORDING}
          onStart={(earlier) => void run(table, level, earlier)}
        />
      </div>
    </Modal>
  );
}
