// This game's part of the menu: muting offers, and the house rules.
import { AMOUNTS, SWITCHES, SYSTEMS, switchesIn } from '@shared/battle-monopoly/house-rules';
import { dollars } from '@shared/battle-monopoly/phrases';
import { DEFAULT_SETTINGS, type Settings } from '@shared/battle-monopoly/setup';
import type { Holders } from '@shared/play';
import { Check } from '../../../ui/controls';
import { muteOffers } from '../../../client/playback';
import { maySetFinish } from '../clock/FinishScreen';
import { openFinish } from '../clock/TimeLeft';
import { openScreen, type MonopolyUpdate } from '../state';
import { entryFor } from '../options';

export function MuteSwitch({ holders, seat, label }: { holders: Holders; seat: string; label: string }) {
  const holder = holders[seat];
  const isMuted = holder?.type === 'person' && holder.mutesOffers === true;
  return (
    <Check checked={isMuted} onChange={(on) => muteOffers(seat, on)}>
      <bdi>{label}</bdi>
    </Check>
  );
}

/** The options that are on, the parts of the game that are off, and the amounts that are not the usual ones. */
function rulesIn(settings: Settings): (readonly [label: string, explanation: string])[] {
  const amounts = (Object.keys(AMOUNTS) as (keyof typeof AMOUNTS)[]).filter(
    (key) => settings[key] !== DEFAULT_SETTINGS[key],
  );
  return [
    ...switchesIn(settings)
      .filter((key) => settings[key] && !SYSTEMS.includes(key))
      .map((key) => SWITCHES[key]),
    ...SYSTEMS.filter((key) => !settings[key]).map((key) => [`No ${SWITCHES[key][0]}`, SWITCHES[key][1]] as const),
    ...amounts.map((key) => [`${AMOUNTS[key][0]} ${dollars(settings[key])}`, AMOUNTS[key][1]] as const),
  ];
}

export function MenuExtras({ update }: { update: MonopolyUpdate }) {
  const { view, aids, holders, decisions, seats } = update;
  const people = new Map(
    Object.entries(holders).flatMap(([seat, holder]) =>
      holder.type === 'person' && seats.includes(seat) ? [[holder.name, seat] as const] : [],
    ),
  );
  const limit = decisions[0] && entryFor(decisions[0], ['roundLimit']);
  const whyNot = (limit ?? aids.whyClosed.roundLimit).reason;
  return (
    <>
      {people.size > 0 && <h2 className="eyebrow">Mute the computer's trade offers for</h2>}
      <div className="menu-items">
        {[...people].map(([name, seat]) => (
          <MuteSwitch key={name} holders={holders} seat={seat} label={name} />
        ))}
      </div>
      <h2 className="eyebrow">House rules</h2>
      <p className="chips">
        {rulesIn(view.settings).map(([label, explanation]) => (
          <small key={label} className="chip" title={explanation}>
            {label}
          </small>
        ))}
      </p>
      {maySetFinish(update) && (
        <button popoverTarget="game-menu" popoverTargetAction="hide" onClick={openFinish}>
          Set the finishing time
        </button>
      )}
      <button
        disabled={Boolean(whyNot)}
        popoverTarget="game-menu"
        popoverTargetAction="hide"
        onClick={() => openScreen('roundLimit')}
      >
        Change the round limit
      </button>
      {whyNot && <small>{whyNot}</small>}
    </>
  );
}
