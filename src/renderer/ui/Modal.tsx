import { useLayoutEffect, useRef, type MouseEventHandler, type ReactNode } from 'react';
import { useApp } from '../client/store';
import { consentWanted } from '../client/turn';
import { Standstill } from './Standstill';

interface Props {
  title: string;
  lead?: ReactNode;
  /** Beside the title, on its right. */
  corner?: ReactNode;
  width?: number;
  footer?: ReactNode;
  /** The button that does what the dialog is for. With one, closing is called Cancel. */
  main?: { label: ReactNode; disabled?: boolean; act?: MouseEventHandler; form?: string; option?: string };
  closeLabel?: string;
  /** Closing is the main thing to do, so its button is the main one. */
  closesOnEnter?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** A dialog over the screen. Escape closes it, and a child with `data-focus` takes the focus. */
export function Modal({
  title,
  lead,
  corner,
  width = 880,
  footer,
  main,
  closeLabel = main ? 'Cancel' : 'Close',
  closesOnEnter,
  onClose,
  children,
}: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  // The usual notice would be hidden behind the dialog.
  const notice = useApp((state) => state.notice);
  const consent = useApp(({ update }) => consentWanted(update));
  useLayoutEffect(() => {
    const [element, opener] = [dialog.current, document.activeElement];
    element?.showModal();
    // The browser would focus the first button, which an Enter that was meant for the table would then press.
    (element?.querySelector<HTMLElement>('[data-focus]') ?? element)?.focus();
    // Escape gives the focus back by itself, but a dialog that is taken out of the page does not.
    return () =>
      queueMicrotask(() => {
        if (opener instanceof HTMLElement && document.activeElement === document.body)
          opener.focus({ preventScroll: true });
      });
  }, []);
  return (
    <dialog
      ref={dialog}
      className="panel modal"
      tabIndex={-1}
      style={{ '--modal-width': width }}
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
      <Standstill />
      {consent && (
        <p className="warning" role="alert">
          <bdi>{consent.by}</bdi> asks to {consent.way}. Close this to answer.
        </p>
      )}
      {notice && <p className={notice.kind === 'info' ? 'muted' : 'warning'}>{notice.message}</p>}
      <footer>
        {footer}
        {main && (
          <button
            className="primary"
            form={main.form}
            data-option={main.option}
            disabled={main.disabled}
            onClick={main.act}
          >
            {main.label}
          </button>
        )}
        <button
          type="button"
          className={closesOnEnter ? 'primary' : ''}
          data-focus={closesOnEnter}
          onClick={onClose}
          onKeyDown={(event) => event.repeat && event.preventDefault()}
        >
          {closeLabel}
        </button>
      </footer>
    </dialog>
  );
}
