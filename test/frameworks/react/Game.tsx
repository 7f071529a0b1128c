import 'arcade-elements/simon';
import type {} from 'arcade-elements/types/react';
import { useState } from 'react';

export function Game({ message }: { message: string }) {
  const [score, setScore] = useState<number>();
  return (
    <simon-model message={message} ongame-over={(event) => setScore(event.detail.score)}>
      <simon-board strings={{ start: 'Play' }} muted />
      <output>{score}</output>
    </simon-model>
  );
}
