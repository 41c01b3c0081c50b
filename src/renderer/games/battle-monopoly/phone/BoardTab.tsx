// The board, which pinches and pans. Its middle has the ranking, or the deed of the space that was tapped.
import { ahead } from '@shared/battle-monopoly/board';
import { playerIn } from '@shared/battle-monopoly/table';
import { useState } from 'react';
import { centreOf } from '../../../table/boxes';
import { Camera } from '../../../table/camera';
import { firstClickOnly } from '../../../ui/input';
import { TableArea } from '../../../ui/TableArea';
import { optionsAt } from '../options';
import { mainButtonOf } from '../panels/Choices';
import { Deed } from '../panels/Deed';
import { Card } from '../pieces/Card';
import { onScreen } from '../scene/frame';
import { boardScene, type Fitting } from '../scene/scene';
import { tokenUnder } from '../scene/tokens';
import { sceneryOf } from '../stage/scenery';
import { useUi, type MonopolyUpdate } from '../state';
import { Ranking } from '../tv/Ranking';
import './board.css';

const pin = (pinnedSpace: number | null) => useUi.setState({ pinnedSpace });

const SMALL: Fitting = {
  leastSide: 640,
  widest: 1.65,
  drawMiddle(frame) {
    const { layers, plan, update } = frame;
    const here = update.view.players.find(({ id }) => id === update.view.turn?.player)?.space ?? 0;
    layers.stage.put(sceneryOf(here, plan.middle.width, plan.middle.height), onScreen(frame, centreOf(plan.middle)));
  },
  gestures: (latest) => ({
    hover: () => undefined,
    doubleClick: () => undefined,
    click(at) {
      const frame = latest();
      if (!frame) return;
      const player = tokenUnder(frame, at);
      pin(frame.board.spaceAt(at) ?? (player ? playerIn(frame.update.view, player).space : null));
    },
  }),
};

const sceneFor = (camera: Camera) => boardScene(camera, SMALL);

/** A space of the whole board is narrower than a thumb, so its neighbours are a press away. */
function Tapped({ update, space }: { update: MonopolyUpdate; space: number }) {
  const [decision] = update.decisions;
  const [option] = optionsAt(decision, space);
  const main = decision && option && mainButtonOf(decision, option);
  const meet = update.view.deeds[space]?.meet;
  function go() {
    useUi.setState({ tab: 'turn', pinnedSpace: null });
    main?.act();
  }
  return (
    <div className="tapped">
      <div className="scroll">
        <Deed update={update} space={space} />
        {meet && <Card card={meet} />}
      </div>
      {option?.warning && <p className="warning">{option.warning.reason}</p>}
      {main && (
        <button className="primary" onClick={firstClickOnly(go)}>
          {main.label}
        </button>
      )}
      <div className="row">
        <button aria-label="The space before" onClick={() => pin(ahead(space, -1))}>
          ‹
        </button>
        <button onClick={() => pin(null)}>Close</button>
        <button aria-label="The next space" onClick={() => pin(ahead(space, 1))}>
          ›
        </button>
      </div>
    </div>
  );
}

export function BoardTab({ update }: { update: MonopolyUpdate }) {
  const [camera] = useState(() => new Camera({ width: 1, height: 1 }));
  const [middle, space] = [useUi((ui) => ui.middle), useUi((ui) => ui.pinnedSpace)];
  const whole = !middle && (
    <button className="whole-board" onClick={() => camera.fit()}>
      Whole board
    </button>
  );
  return (
    <div className="tab-body phone-board">
      <TableArea camera={camera} sceneFor={sceneFor} cursor="grab" tools={whole}>
        <div
          className={`board-middle ${middle ? '' : 'docked'}`}
          style={middle ? { left: middle.x, top: middle.y, width: middle.width, height: middle.height } : undefined}
        >
          {space !== null && <Tapped update={update} space={space} />}
          {space === null && middle && (
            <>
              <Ranking update={update} />
              <small>
                Tap a space for its deed.
                <br />
                Pinch to zoom.
              </small>
            </>
          )}
        </div>
      </TableArea>
    </div>
  );
}
