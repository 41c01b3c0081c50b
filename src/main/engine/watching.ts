// Nobody sees what a sandbox's rules announce, so they may leave out the parts that only a screen or a log would use.
import { attachment } from './memory';

const unwatched = attachment<true>();

/** It holds for this very context, and not for any copy of it. */
export const stopWatching = (play: object): void => void unwatched.set(play, true);

export const isWatched = (play: object): boolean => !unwatched.get(play);
