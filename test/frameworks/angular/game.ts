import 'arcade-elements/simon';
import { CUSTOM_ELEMENTS_SCHEMA, Component, Input, signal } from '@angular/core';

@Component({
  selector: 'app-game',
  schemas: [CUSTOM_ELEMENTS_SCHEMA],
  template: `
    <simon-model [message]="message" (game-over)="score.set($event.detail.score)">
      <simon-board [strings]="{ start: 'Play' }" muted />
      <output>{{ score() }}</output>
    </simon-model>
  `,
})
export class Game {
  @Input() message = '';
  readonly score = signal<number | null>(null);
}
