// A screen's choices, kept in the saves for next time.
import type { Request } from '@shared/protocol/messages';
import { useEffect, useEffectEvent, useState } from 'react';
import type { ZodType } from 'zod';
import { request } from '../client/requests';
import { useApp } from '../client/store';

type Json = Request<'remember'>['value'];

const nameIn = (name: string, campaign: number | undefined) => (campaign === undefined ? name : `${name}:${campaign}`);

/** Whatever does not fit the schema, as another version's may not, gives way to `usual`. */
export const recall = async <Value>(name: string, schema: ZodType<Value>, usual: Value): Promise<Value> =>
  schema.safeParse(await request('recall', { name })).data ?? usual;

/** A part that is undefined is left out. */
export const remember = (name: string, value: unknown): void =>
  void request('remember', { name, value: JSON.parse(JSON.stringify(value)) as Json });

/**
 * A set-up screen's choices, or null until they have been read. Each campaign keeps its own. With no campaign they are
 * the last that were made, and the campaign that the game starts then keeps them too.
 */
export function useRemembered<Value>(name: string, schema: ZodType<Value>, usual: Value) {
  const [campaign] = useState(() => {
    const { screen } = useApp.getState();
    return screen.name === 'setup' ? screen.campaign?.id : undefined;
  });
  const [value, setValue] = useState<Value | null>(null);
  const read = useEffectEvent(() => recall(nameIn(name, campaign), schema, usual).then(setValue));
  const handOn = useEffectEvent(() => {
    const started = useApp.getState().update?.save?.campaign;
    if (started !== undefined && value !== null) remember(nameIn(name, started), value);
  });
  useEffect(() => (void read(), () => handOn()), []);
  const change = (changed: Value) => {
    setValue(changed);
    // A field that is half typed would otherwise lose the rest.
    if (schema.safeParse(changed).success) remember(nameIn(name, campaign), changed);
  };
  return [value, change] as const;
}
