import { useMemo } from 'react';
import { useRecord } from '../../../client/record';
import { lineMaker, type Line, type LogUi } from '../../../ui/log-lines';

/** The log's last line. An event joins it only once it has been played, so that no outcome is told early. */
export function useLastLine(ui: LogUi): Line | null {
  const { log, earlier, isPlaying } = useRecord();
  const lastOf = useMemo(() => lineMaker(ui, earlier.events), [ui, earlier]);
  return lastOf(log, log.length - Number(isPlaying));
}
