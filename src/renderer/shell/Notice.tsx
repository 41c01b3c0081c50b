import { retry } from './playback';
import { useApp } from './store';

export function Notice() {
  const notice = useApp((state) => state.notice);
  const isPlaying = useApp((state) => state.update !== null);
  if (!notice) return null;
  const isFault = notice.kind === 'fault';
  return (
    <div className={`notice ${notice.kind}`} role={notice.kind === 'info' ? 'status' : 'alert'}>
      <p>
        {isFault && <strong>Something went wrong. {isPlaying && 'The game stays at its last good decision. '}</strong>}
        {notice.message}
      </p>
      {isFault && isPlaying && <button onClick={retry}>Try again</button>}
      {notice.action && <button onClick={notice.action.act}>{notice.action.label}</button>}
      <button onClick={() => useApp.setState({ notice: null })}>Dismiss</button>
    </div>
  );
}
