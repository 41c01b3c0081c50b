import { lazily } from '../../ui/game-ui';
import { capitalised } from '@shared/words';
import { useApp } from '../../client/store';
import { showSheet, useWindow } from './window-state';
import '../settings/settings.css';

const SHEETS = {
  invite: lazily(async () => (await import('../hosting/InviteDialog')).InviteDialog),
  settings: lazily(async () => (await import('../settings/SettingsDialog')).SettingsDialog),
  shortcuts: lazily(async () => (await import('../help/ShortcutSheet')).ShortcutSheet),
  about: lazily(async () => (await import('../help/AboutSheet')).AboutSheet),
  backups: lazily(async () => (await import('../campaigns/BackupsDialog')).BackupsDialog),
};

/** The invitation, the settings, the shortcuts, About and the backups, over any screen, and Home's way to them. */
export function Sheets() {
  const isHome = useApp((state) => state.screen.name === 'home');
  const Open = useWindow(({ sheet }) => sheet && SHEETS[sheet]);
  return (
    <>
      {isHome && (
        <nav className="panel tabs home-corner" aria-label="Help and settings">
          {(['shortcuts', 'settings', 'about'] as const).map((sheet) => (
            <button key={sheet} className="quiet" onClick={() => showSheet(sheet)}>
              {capitalised(sheet)}
            </button>
          ))}
        </nav>
      )}
      {Open && <Open onClose={() => showSheet(null)} />}
    </>
  );
}
