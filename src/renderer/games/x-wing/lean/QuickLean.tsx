import type { Side } from '@shared/play';
import { defaultSetup } from '@shared/x-wing/setup';
import type { QuickChoice } from '../../../ui/quick-game';
import { LeanLine } from './LeanLine';
import { leanOf, type Players } from './lean';

export function QuickLean({ side, level, size }: QuickChoice) {
  const on = (each: Side): Players[Side] => [each === side ? 'person' : level];
  const sides = defaultSetup(Number(size), Number(size));
  return <LeanLine lean={leanOf(sides, { rebels: on('rebels'), imperials: on('imperials') })} />;
}
