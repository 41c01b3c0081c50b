import { useEffect } from 'react';
import { request } from '../../client/requests';
import { useApp } from '../../client/store';
import { Modal } from '../../ui/Modal';

export function InviteDialog({ onClose }: { onClose: () => void }) {
  const link = useApp(({ hosting }) => hosting?.link);
  useEffect(() => void request('invite', {}), []);
  return (
    <Modal title="Invite players" onClose={onClose}>
      <p className="selectable">{link}</p>
    </Modal>
  );
}
