import { useEffect, useState, type ComponentType } from 'react';
import { showFault } from '../shell/store';

/** A component whose code is loaded when it is first shown. `Suspense` would hold it back for 300 ms each time. */
export function lazily<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  let loaded: { Component: ComponentType<Props> } | undefined;
  return function Lazy(props: Props) {
    const [ready, setReady] = useState(loaded);
    useEffect(() => {
      if (!ready) load().then((Component) => setReady((loaded ??= { Component })), showFault);
    }, [ready]);
    return ready ? <ready.Component {...props} /> : null;
  };
}
