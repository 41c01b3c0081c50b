import type { ComponentProps } from 'react';
import { Who, isYou } from './words';

/** `Who`, for the middle of a sentence. */
export const Whom = (named: ComponentProps<typeof Who>) => (isYou(named) ? 'you' : <Who {...named} />);
