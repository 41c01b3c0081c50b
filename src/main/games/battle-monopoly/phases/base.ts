import { chartKit } from '@engine/phases';
import { settle } from '../rules/interrupts';
import { workingCopy } from '../rules/working-copy';

export const { chart, step, machineOf } = chartKit({
  workingCopy,
  settle,
  guards: {
    turnCutShort: ({ table: { turn } }) => turn?.isCutShort,
    hasArrived: ({ table: { turn } }) => turn?.move?.arrival && !turn.isCutShort,
    rollsAgain: ({ table: { turn } }) => turn?.rollsAgain,
    battleDeclared: ({ table }) => table.battle,
    battleStopped: ({ table }) => table.battle?.isOver,
    roundGoesOn: ({ table }) => table.queue.length > 0,
  },
});
