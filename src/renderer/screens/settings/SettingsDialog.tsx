import { capitalised, percent } from '@shared/words';
import { MOTIONS, PACES, type Settings } from '@shared/settings';
import { SCALES } from '@shared/window';
import { Check, Segments } from '../../ui/controls';
import { ONE_OF_EACH_FAMILY } from '../registry';
import { Modal } from '../../ui/Modal';
import { changeSettings } from '../../client/playback';
import { useApp } from '../../client/store';
import { platform } from '../../platform';
import { RoutineSwitches } from './RoutineSwitches';
import { setScale, useWindow } from '../window/window-state';

const MOTION_LABELS: Record<Settings['motion'], string> = {
  system: platform.isGuest ? 'As the device is set' : 'As the computer is set',
  full: 'Full',
  reduced: 'Reduced',
};

const playSample = () => void import('../sound').then((sound) => sound.playSample());

export function SettingsDialog({ onClose }: { onClose: () => void }) {
  const { pace, motion, volume, ambience } = useApp((state) => state.settings);
  const chimesOnly = useApp((state) => state.chimesOnly);
  const { scale, largestScale } = useWindow();
  return (
    <Modal title="Settings" lead="Changes apply at once, and are remembered." width={640} onClose={onClose}>
      <div className="settings scroll">
        {platform.isHost && (
          <Segments label="Pace of play" values={PACES} picked={pace} onPick={(pace) => void changeSettings({ pace })}>
            {capitalised}
          </Segments>
        )}
        <Segments
          label="Motion"
          values={MOTIONS}
          picked={motion}
          onPick={(motion) => void changeSettings({ motion })}
          note="With reduced motion, pieces appear where they are going."
        >
          {(each) => MOTION_LABELS[each]}
        </Segments>
        <fieldset>
          <legend className="eyebrow">Sound</legend>
          <div className="row">
            <input
              type="range"
              aria-label="Volume"
              aria-valuetext={percent(volume)}
              min={0}
              max={1}
              step={0.05}
              value={volume}
              onChange={({ target }) => void changeSettings({ volume: target.valueAsNumber })}
              onPointerUp={() => playSample()}
              onKeyUp={({ key }) => key.startsWith('Arrow') && playSample()}
            />
            <span className="volume">{volume === 0 ? 'Off' : percent(volume)}</span>
            <button disabled={volume === 0} onClick={() => playSample()}>
              Play a sample
            </button>
          </div>
          {platform.isGuest && (
            <Check checked={!chimesOnly} onChange={(on) => useApp.setState({ chimesOnly: !on })}>
              The game's sounds, as well as the chime for my turn
            </Check>
          )}
          <Check checked={ambience} onChange={(on) => changeSettings({ ambience: on })}>
            A quiet hum under the game
          </Check>
        </fieldset>
        {platform.isHost && (
          <Segments
            label="Interface scale"
            values={SCALES}
            picked={scale}
            onPick={setScale}
            isBarred={(each) => each > largestScale}
            note={largestScale !== SCALES.at(-1) && `More than ${percent(largestScale)} needs a larger window.`}
          >
            {percent}
          </Segments>
        )}
        {ONE_OF_EACH_FAMILY.flatMap(({ routines }) => routines ?? []).map(({ heading, kinds }) => (
          <fieldset key={heading}>
            <legend className="eyebrow">{heading}</legend>
            <RoutineSwitches kinds={kinds} />
          </fieldset>
        ))}
      </div>
    </Modal>
  );
}
