import { goTo } from '../../../client/navigation';
import { request } from '../../../client/requests';
import { Editor, type EditorProps } from '../editor/Editor';
import { OWN_LIST, setUp } from './actions';

/** Back from the set-up screen opens the editor again, on the scenario as it was kept. */
async function play(id: number): Promise<void> {
  const kept = (await request('scenarios', {}))?.find((listing) => listing.id === id);
  if (kept) setUp(id, { name: 'editor', start: { id, scenario: kept.scenario } });
}

export const EditorScreen = ({ start }: Pick<EditorProps, 'start'>) => (
  <Editor start={start} onClose={() => void goTo(OWN_LIST)} onPlay={(id) => void play(id)} />
);
