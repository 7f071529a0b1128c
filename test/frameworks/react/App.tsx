import { StrictMode, useState, type ComponentType } from 'react';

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
