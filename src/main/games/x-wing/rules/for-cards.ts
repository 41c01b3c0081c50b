// The rules that are handed to a card's abilities.
import type { Rules } from '../cards/card';
import { damageCard, pilot } from '../cards/registry';
import { whyActionBarred, whyNoFreeAction } from './actions/actions';
import { lockTargets, whyNoLock } from './actions/locks';
import { isFatal, mayYetFight } from './combat/still-possible';
import { hasShot } from './combat/targeting';
import { isDueForRemoval } from './damage/removal';
import { difficultyOf } from './dials';
import { actionBarOf, isDestroyed, maxShieldsOf, mindsStress, reactsTo, skillOf } from './stats';

export const rules: Rules = {
  pilot,
  damageCard,
  skillOf,
  maxShieldsOf,
  actionBarOf,
  difficultyOf,
  mindsStress,
  reactsTo,
  isDestroyed,
  isDueForRemoval,
  isFatal,
  mayYetFight,
  hasShot,
  lockTargets,
  whyNoLock,
  whyNoFreeAction,
  whyActionBarred,
};
