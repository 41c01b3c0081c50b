import { useEffect, useState } from 'react';
import { Modal } from '../../../ui/Modal';
import { request, useReply } from '../../../client/requests';
import { useApp } from '../../../client/store';

export function ExportDialog({ id, onClose }: { id: number; onClose: () => void }) {
  const text = useReply('squadText', { id });
  const [outcome, setOutcome] = useState('');
  // A dialog shows the notice as its own, and an older one is not about this export.
  useEffect(() => useApp.setState({ notice: null }), []);
  const report = (message: string) => {
    useApp.setState({ notice: null });
    setOutcome(message);
  };
  const copy = async () => (await request('copySquad', { id })) === null && report('Copied to the clipboard.');
  const save = async () => {
    const file = await request('exportSquad', { id });
    if (file) report(`Saved as ${file}`);
  };
  return (
    <Modal
      title="Export the squad"
      lead="XWS is the format that X-Wing squad builders share."
      width={620}
      onClose={onClose}
      closeLabel="Close"
      main={{ label: 'Save as a file', act: () => void save() }}
      footer={
        <>
          <p className="arrival-reason muted" role="status">
            {outcome}
          </p>
          <button onClick={() => void copy()}>Copy</button>
        </>
      }
    >
      <textarea className="xws-text" aria-label="XWS text" readOnly value={text ?? ''} />
    </Modal>
  );
}
