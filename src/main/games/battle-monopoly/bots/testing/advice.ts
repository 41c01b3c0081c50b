import type { Scenario } from '../../testing/scenario';
import { ace } from '../strategist/strategist';
import { briefingIn } from './play';

export const STRONG_LEVELS = ['veteran', 'ace'] as const;

export const reasonIn = (game: Scenario) => ace.advise(briefingIn(game)).reason;
