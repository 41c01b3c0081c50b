import { DEFAULT_MAPS } from '@shared/x-wing/maps';

/** The map of any set-up that names none, whatever its size. Stored games rely on that, so it must never change. */
export const DEFAULT_MAP = DEFAULT_MAPS[3];
