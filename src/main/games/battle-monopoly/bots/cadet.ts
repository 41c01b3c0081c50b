export { random as cadet } from './random';
