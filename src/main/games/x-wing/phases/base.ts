import { chartKit } from '@engine/phases';
import { settle } from '../interrupts';
import { rollsAgain } from '../rules/combat/attack';
import { hasStruck, isActivationCutShort } from '../rules/movement/activation';
import { checkFailures } from '../rules/victory';
import { workingCopy } from '../rules/working-copy';

export const { chart, step, machineOf } = chartKit({
  workingCopy,
  settle,
  onceSettled: checkFailures,
  guards: {
    dogfightBegins: ({ table }) => table.round === 1 && table.mission.game === 'dogfight',
    firstRound: ({ table }) => table.round === 1,
    shipIsActive: ({ table }) => table.active !== null,
    activationCutShort: isActivationCutShort,
    struckAsteroid: hasStruck,
    attackDeclared: ({ table }) => table.attack !== null,
    weaponRollsAgain: rollsAgain,
    attackGranted: ({ followUp }) => followUp !== null,
  },
});
