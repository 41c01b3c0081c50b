import { SQUAD_EXTENSIONS } from '@shared/trench-run/builder';
import type { SquadsUi } from '../../../shell/game-ui';
import { ImportDialogs } from './ImportDialogs';
import { SquadBuilder } from './SquadBuilder';
import { ask, importDropped, importPicked } from './importing';

export const squadsUi: SquadsUi = {
  Builder: SquadBuilder,
  ImportDialogs,
  extensions: SQUAD_EXTENSIONS,
  importDropped,
  importPicked,
  askForText: () => ask('paste'),
};
