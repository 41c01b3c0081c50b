// The objectives, the briefing, the rules that a scenario may change, and its grades as a challenge.
import { LEVELS, SIDES } from '@shared/play';
import { capitalised } from '@shared/words';
import { DIFFICULTIES, MAX_ROUND_LIMIT, MAX_SHIPS, type Challenge, type Feat } from '@shared/x-wing/mission';
import { SCENARIO_LIMITS } from '@shared/x-wing/scenario';
import type { Draft } from '../draft';
import { calledIn } from '../words';
import { useWork } from '../work';
import { Objectives } from './Objectives';
import { Card, Choice, Figure, Switch, Words } from './fields';

const NEW_CHALLENGE: Challenge = {
  side: 'rebels',
  opponent: 'cadet',
  difficulty: 'medium',
  minutes: 10,
  silver: { losses: 0 },
  gold: { damage: 0 },
};

const FEATS: { part: keyof Feat; label: string; min: number; max: number }[] = [
  { part: 'byRound', label: 'Win by round', min: 1, max: MAX_ROUND_LIMIT },
  { part: 'kills', label: 'Kills, at least', min: 0, max: MAX_SHIPS },
  { part: 'losses', label: 'Ships lost, at most', min: 0, max: MAX_SHIPS },
  { part: 'damage', label: 'Damage taken, at most', min: 0, max: 999 },
];

function ChallengeFields({ challenge }: { challenge: Challenge }) {
  const work = useWork();
  const change = (draft: Draft, parts: Partial<Challenge>) => (draft.challenge = { ...challenge, ...parts });
  return (
    <>
      <Choice
        label="The player flies the"
        values={SIDES}
        value={challenge.side}
        write={(draft, side) => change(draft, { side })}
      >
        {(side) => calledIn(work, side)}
      </Choice>
      <Choice
        label="Against"
        values={LEVELS}
        value={challenge.opponent}
        write={(draft, opponent) => change(draft, { opponent })}
      >
        {capitalised}
      </Choice>
      <Choice
        label="Difficulty"
        values={DIFFICULTIES}
        value={challenge.difficulty}
        write={(draft, difficulty) => change(draft, { difficulty })}
      >
        {capitalised}
      </Choice>
      <Figure
        label="Minutes"
        span={3}
        value={challenge.minutes}
        min={1}
        max={600}
        write={(draft, minutes) => change(draft, { minutes })}
      />
      <small>Any win earns bronze. A higher grade needs all that is filled in for it.</small>
      {(['silver', 'gold'] as const).map((grade) => (
        <div key={grade} className={`feat ${grade}`} role="group" aria-label={capitalised(grade)}>
          <b className="eyebrow">{grade}</b>
          {FEATS.map(({ part, ...field }) => {
            const write = (draft: Draft, value?: number) =>
              change(draft, { [grade]: { ...challenge[grade], [part]: value } });
            return (
              <Figure
                key={part}
                {...field}
                span={1}
                value={challenge[grade][part]}
                write={write}
                empty={{ words: 'any', write }}
              />
            );
          })}
        </div>
      ))}
    </>
  );
}

export function MissionSheet() {
  const work = useWork();
  const { draft } = work;
  const hasTurrets = draft.map.turrets.length > 0 || (draft.map.trench && draft.trenchTurrets);
  return (
    <>
      <Objectives />
      <Card thing={{ kind: 'mission' }} title="Briefing and rules">
        <Words
          label="Briefing"
          span={6}
          rows={3}
          value={draft.briefing}
          most={SCENARIO_LIMITS.briefing}
          placeholder="What the players are told as it begins"
          write={(next, text) => (next.briefing = text || undefined)}
        />
        <Figure
          label="Last round"
          span={3}
          value={draft.rounds ?? undefined}
          min={1}
          max={MAX_ROUND_LIMIT}
          write={(next, rounds) => (next.rounds = rounds)}
          empty={{ words: 'no limit', write: (next) => (next.rounds = null) }}
        />
        <Choice
          label="Initiative"
          values={SIDES}
          value={draft.initiative}
          write={(next, side) => (next.initiative = side)}
        >
          {(side) => calledIn(work, side)}
        </Choice>
        {draft.map.trench && (
          <Switch value={draft.trenchTurrets} write={(next, isOn) => (next.trenchTurrets = isOn)}>
            Each zone of the trench has a turret
          </Switch>
        )}
        {(hasTurrets || draft.hardTurrets) && (
          <Switch value={draft.hardTurrets} write={(next, isOn) => (next.hardTurrets = isOn)}>
            Harder turrets: their focus results hit
          </Switch>
        )}
        <Switch value={draft.tiesReturn} write={(next, isOn) => (next.tiesReturn = isOn)}>
          Unnamed TIEs come back when they are lost
        </Switch>
      </Card>
      <Card thing={{ kind: 'challenge' }} title="Challenge">
        <Switch
          value={Boolean(draft.challenge)}
          write={(next, isOn) => (next.challenge = isOn ? NEW_CHALLENGE : undefined)}
        >
          One side against the computer, with grades
        </Switch>
        {draft.challenge && <ChallengeFields challenge={draft.challenge} />}
      </Card>
    </>
  );
}
