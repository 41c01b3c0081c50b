// XWS, the format that X-Wing squad builders share. See docs/developing/squad-formats.md.
export { FACTION_OF } from './dialects';
export { readXws, type XwsReading, type XwsRefusal } from './read';
export { writeXws, writeXwsContainer } from './write';
