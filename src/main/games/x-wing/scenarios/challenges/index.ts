// The built-in challenges, from the easiest. Each is a scenario file.
import type { ScenarioSetup } from '@shared/x-wing/scenario';
import { readScenarioFile } from '../file/read';

import cornered from './cornered.scenario?raw';
import hanComesBack from './han-comes-back.scenario?raw';
import holdTheTrench from './hold-the-trench.scenario?raw';
import lastThreeZones from './last-three-zones.scenario?raw';
import onTheirTail from './on-their-tail.scenario?raw';
import theCourier from './the-courier.scenario?raw';

const FILES = new Map([
  ['on-their-tail', onTheirTail],
  ['the-courier', theCourier],
  ['han-comes-back', hanComesBack],
  ['hold-the-trench', holdTheTrench],
  ['last-three-zones', lastThreeZones],
  ['cornered', cornered],
]);

export const CHALLENGE_IDS = [...FILES.keys()];

export function challengeSetup(id: string): Required<ScenarioSetup> | undefined {
  const text = FILES.get(id);
  return text === undefined ? undefined : { id, scenario: readScenarioFile(text) };
}

export const challengeSetups = (): Required<ScenarioSetup>[] => CHALLENGE_IDS.flatMap((id) => challengeSetup(id) ?? []);
