import 'arcade-elements/simon';
import type {} from 'arcade-elements/types/react';
import { useEffect, useRef, useState } from 'react';

export function Game({ message }: { message: string }) {
  const model = useRef<HTMLElementTagNameMap['simon-model']>(null);
  const board = useRef<HTMLElementTagNameMap['simon-board']>(null);
  const [score, setScore] = useState<number>();

  useEffect(() => {
    const listening = new AbortController();
    model.current!.addEventListener('game-over', (event) => setScore(event.detail.score), {
      signal: listening.signal,
    });
    board.current!.strings = { start: 'Play' };
    return () => listening.abort();
  }, []);

  return (
    <simon-model ref={model} message={message}>
      <simon-board ref={board} muted />
      <output>{score}</output>
    </simon-model>
  );
}
