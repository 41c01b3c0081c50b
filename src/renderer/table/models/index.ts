// Original models of ships from above, in millimetres and facing +x.
import type { Art } from '../art';
import type { Corner } from '../painter';
import * as imperials from './imperials';
import type { Model } from './parts';
import * as rebels from './rebels';
import { turbolaser } from './tower';

const MODELS: Record<string, Model> = { ...rebels, ...imperials, turbolaser };

/** Engines flare a little past the base. */
const MARGIN = 1.2;

/** `trim` colours its stripes. A ship that has no model is blank. */
export function modelOf(ship: string, trim?: number): Art {
  const model = MODELS[ship];
  const size = (model?.base ?? 40) * MARGIN;
  return {
    key: `model|${ship}|${trim}`,
    width: size,
    height: size,
    paint: (painter) => model?.paint(painter, trim ?? model.trim),
  };
}

export const gunsOf = (ship: string): Corner[] => MODELS[ship]?.guns ?? [];
export const enginesOf = (ship: string): Corner[] => MODELS[ship]?.engines ?? [];
