import { useLayoutEffect, useRef, type CSSProperties, type ReactNode } from 'react';
import { useApp } from './store';

interface Props {
  title: string;
  lead?: ReactNode;
  /** Beside the title, on its right. */
  corner?: ReactNode;
  width?: number;
  footer?: ReactNode;
  closeLabel?: string;
  onClose: () => void;
  children: ReactNode;
}

/** A screen over the table. Escape closes it. */
export function Modal({ title, lead, corner, width = 880, footer, closeLabel = 'Close', onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  // The usual notice would be hidden behind the dialog.
  const notice = useApp((state) => state.notice);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    // Not on its first button, where an Enter meant for the table would press it.
    dialog.current?.focus();
  }, []);
  return (
    <dialog
      ref={dialog}
      className="panel modal"
      tabIndex={-1}
      style={{ '--modal-width': `${width}px` } as CSSProperties}
      aria-label={title}
      onClose={onClose}
    >
      <header>
        <div>
          <h1>{title}</h1>
          {lead && <p className="muted">{lead}</p>}
        </div>
        {corner}
      </header>
      {children}
      {notice && <p className="warning">{notice.message}</p>}
      <footer>
        {footer}
        <button type="button" onClick={onClose}>
          {closeLabel}
        </button>
      </footer>
    </dialog>
  );
}
