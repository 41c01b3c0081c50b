// The code and the link, and the address that they lead to.
import { isLoopback } from '@shared/protocol/library';
import type { HostingView } from '@shared/protocol/party';
import { useState } from 'react';
import { Select } from '../../ui/controls';
import { manage } from './actions';
import { LinkText, QrCode } from './QrCode';

function Link({ link }: { link: string }) {
  const [copied, setCopied] = useState('');
  const copy = async () => (await manage('copyLink', {})) !== undefined && setCopied(link);
  return (
    <div className="row invite-link">
      <p className="selectable">
        <LinkText link={link} />
      </p>
      <button aria-live="polite" onClick={() => void copy()}>
        {copied === link ? 'Copied' : 'Copy'}
      </button>
    </div>
  );
}

function Tunnel({ hosting: { address, port, publicUrl } }: { hosting: HostingView }) {
  const apply = (form: FormData) => {
    const [tunnel, wanted] = [String(form.get('tunnel')).trim(), Number(form.get('port'))];
    void manage('setHosting', { publicUrl: tunnel || null, ...(wanted !== port && { port: wanted }) });
  };
  return (
    <details open={publicUrl !== null}>
      <summary>Tunnel and port</summary>
      <form
        key={`${publicUrl} ${port}`}
        onSubmit={(event) => (event.preventDefault(), apply(new FormData(event.currentTarget)))}
      >
        <input
          name="tunnel"
          aria-label="Tunnel address"
          placeholder="https://games.example.com"
          maxLength={300}
          spellCheck={false}
          defaultValue={publicUrl ?? ''}
        />
        <input name="port" aria-label="Port" type="number" required min={1024} max={65_535} defaultValue={port ?? ''} />
        <button>Use</button>
        {address && (
          <small className="selectable">
            Point the tunnel at http://{address}:{port}
          </small>
        )}
      </form>
    </details>
  );
}

export function Connection({ hosting }: { hosting: HostingView }) {
  const { link, address, addresses, isLocked } = hosting;
  return (
    <section className="scroll invite-way" aria-label="The way in">
      {link && (
        <div className="qr-code">
          <QrCode link={link} />
          {isLocked && <p>Locked: nobody new can join</p>}
        </div>
      )}
      {link && <Link link={link} />}
      {addresses.length > 0 && (
        <label className="row muted">
          Address
          <Select
            label="Address"
            values={addresses.map((each) => each.address)}
            picked={address ?? undefined}
            onPick={(address) => void manage('setHosting', { address })}
          >
            {(value) => `${value} (${addresses.find((each) => each.address === value)?.label})`}
          </Select>
        </label>
      )}
      <Tunnel hosting={hosting} />
    </section>
  );
}

/** Why guests cannot get in, where the app can tell. */
export function obstacleOf({ link, problem, address, addresses, publicUrl, guests }: HostingView): string | null {
  if (link === null) return problem;
  if (address && isLoopback(address) && publicUrl === null)
    return addresses.every((each) => isLoopback(each.address))
      ? 'This computer is on no network, so the link works only on this computer. Join the Wi-Fi that your guests use.'
      : 'This address works only on this computer. Pick another for phones.';
  return guests.length === 0 || guests.some(({ isHere }) => !isHere) ? problem : null;
}
