// Courtesy to people and their orders only narrow a bot's choices, so that every level can choose among what is left.
export { dialsOpenTo } from './dials';
export { narrowed } from './options';
