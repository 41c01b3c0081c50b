import { chartKit } from '@engine/phases';
import { rollsAgain } from '../rules/combat/attack';
import { settle } from '../rules/interrupts';
import { isActivationCutShort } from '../rules/movement/activation';
import { checkTorpedoes } from '../rules/victory';
import { workingCopy } from '../rules/working-copy';

export const { chart, step, machineOf } = chartKit({
  workingCopy,
  settle,
  onceSettled: checkTorpedoes,
  guards: {
    firstRound: ({ table }) => table.round === 1,
    shipIsActive: ({ table }) => table.active !== null,
    activationCutShort: isActivationCutShort,
    attackDeclared: ({ table }) => table.attack !== null,
    weaponRollsAgain: rollsAgain,
    attackGranted: ({ followUp }) => followUp !== null,
  },
});
