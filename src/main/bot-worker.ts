// What the bots' thread runs.
export { thinkAbout as default } from './host/bots';
export { playTrial } from './host/trials';
export { reviewOnThread } from './review/reviewer';
