import '@angular/compiler';
import { Component, signal } from '@angular/core';
import { bootstrapApplication } from '@angular/platform-browser';
import { Game } from './game.js';

@Component({
  selector: '[id=app]',
  imports: [Game],
  template: `
    <button (click)="shown.set(!shown())">Toggle</button>
    <button (click)="renders.set(renders() + 1)">Render {{ renders() }}</button>
    @if (shown()) {
      <app-game message="TEA" />
    }
  `,
})
export class App {
  readonly shown = signal(true);
  readonly renders = signal(0);
}

await bootstrapApplication(App);
