export { randomBot as cadet } from '@engine/bot-seats';
