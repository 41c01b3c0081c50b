import type { Recovery } from '@shared/campaigns';
import { request } from './bridge';
import { goHome } from './navigation';
import { when } from './wording';

export function RecoveryScreen({ recovery: { setAside, backupAt } }: { recovery: Recovery }) {
  const recover = async (fromBackup: boolean) => (await request('recover', { fromBackup })) === null && goHome();
  return (
    <main className="overlay">
      <div className="dialog" role="alertdialog" aria-label="The saved games need attention">
        <h1>{setAside ? 'The saved games were damaged' : 'The saved games are missing'}</h1>
        {setAside && (
          <p className="muted selectable">
            The file has been set aside as it was, in <bdi>{setAside}</bdi>
          </p>
        )}
        <p className="lead">{backupAt ? `The newest backup is from ${when(backupAt)}.` : 'There is no backup yet.'}</p>
        <div className="row">
          {backupAt && (
            <button className="primary" autoFocus onClick={() => void recover(true)}>
              Restore the backup
            </button>
          )}
          <button onClick={() => void recover(false)}>Start with no saved games</button>
        </div>
      </div>
    </main>
  );
}
