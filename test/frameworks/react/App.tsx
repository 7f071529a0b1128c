import { StrictMode, useState, type ComponentType, type JSX } from 'react';

type Listener = NonNullable<JSX.IntrinsicElements['simon-model']['ongame-over']>;
/** Only to be compiled: a result has its replay. */
export const replayOf: Listener = ({ detail }) => detail.replay?.steps;

export function App({ Game }: { Game: ComponentType<{ message: string }> }) {
  const [shown, setShown] = useState(true);
  const [renders, setRenders] = useState(0);
  return (
    <StrictMode>
      <button onClick={() => setShown(!shown)}>Toggle</button>
      <button onClick={() => setRenders(renders + 1)}>Render {renders}</button>
      {shown && <Game message="TEA" />}
    </StrictMode>
  );
}
