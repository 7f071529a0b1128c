import type { ReactiveController, ReactiveElement } from 'lit';
import type { DebrisState } from '../../../channels/debris.js';
import { Brush } from './brush.js';
import { Effects } from './effects.js';
import { drawPickup, drawShots, drawStars, drawWarning } from './field-art.js';
import { FramePace } from './frame-pace.js';
import { readPalette } from './palette.js';
import { poster } from './poster.js';
import { MOST_AHEAD, RenderClock } from './render-clock.js';
import { RockSprites } from './rock-sprites.js';
import { drawShip } from './ship-art.js';

/** Keeps the canvas sharp and up to date. It asks for frames only while something moves in sight. */
export class SceneController implements ReactiveController {
  readonly effects = new Effects();
  readonly pace = new FramePace();

  readonly #host: ReactiveElement;
  readonly #clock = new RenderClock();
  #state: DebrisState | null = null;
  /** Undefined until the first report, which follows the element's first frame. */
  #visible?: boolean;
  #canvas: HTMLCanvasElement | null = null;
  #cssWidth = 0;
  #brush?: Brush;
  #rocks?: RockSprites;
  #sizeWatcher?: ResizeObserver;
  #mediaWatch?: AbortController;
  #cancelFrame?: () => void;
  /** Undefined while the loop stands. */
  #lastFrameAt?: number;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected() {
    this.hostUpdated();
  }

  hostUpdated() {
    const { renderRoot, isConnected } = this.#host;
    const canvas = isConnected && this.#scope ? renderRoot.querySelector('canvas') : null;
    if (canvas === this.#canvas) return;
    this.hostDisconnected();
    this.#canvas = canvas;
    if (!canvas) return;
    // It reports between layout and paint, so a resized canvas is never shown empty.
    this.#sizeWatcher = new this.#scope.ResizeObserver(([entry]) => {
      this.#cssWidth = entry!.contentRect.width;
      this.refresh();
    });
    this.#sizeWatcher.observe(canvas);
  }

  hostDisconnected() {
    this.#sizeWatcher?.disconnect();
    this.#mediaWatch?.abort();
    this.#rest();
    this.#canvas = null;
    this.#brush = undefined;
  }

  follow(state: DebrisState | null) {
    const before = this.#state;
    this.#state = state;
    if (!state || (before && state.tick < before.tick)) this.effects.clear();
    // This frame has been drawn already, so the loop runs ahead of the model's. It queues anew.
    const frameAt = this.#host.ownerDocument.timeline.currentTime as number;
    if (Math.abs(frameAt - (this.#lastFrameAt ?? Infinity)) < 1) this.#cancelFrame?.();
    const isNewPhase = state?.phase !== before?.phase;
    if (isNewPhase) this.pace.reset();
    if (isNewPhase || !this.#showsPoster) this.#wake();
  }

  visibilityChanged(visible: boolean) {
    const isFirstReport = this.#visible === undefined;
    this.#visible = visible;
    if (isFirstReport) this.refresh();
    else this.#wake();
    if (visible) return;
    this.effects.clear();
    this.#rest();
  }

  /** Takes up the size, the pixel ratio and the theme, and draws at once. */
  readonly refresh = () => {
    const canvas = this.#canvas;
    // Setting up a canvas would make the first frame, with the title and Start, a third later.
    if (!canvas || !this.#cssWidth || this.#visible === undefined) return;
    const scope = this.#scope;
    const ratio = scope.devicePixelRatio;
    this.#mediaWatch?.abort();
    const { signal } = (this.#mediaWatch = new AbortController());
    const watch = (query: string) => {
      const media = scope.matchMedia(query);
      media.addEventListener('change', this.refresh, { signal });
      return media.matches;
    };
    watch(`(resolution: ${ratio}dppx)`);
    this.effects.calm = watch('(prefers-reduced-motion)');

    canvas.width = Math.round(this.#cssWidth * ratio) || 1;
    canvas.height = Math.round(this.#cssWidth * ratio * 0.75) || 1;
    this.#rocks?.release();
    this.#brush = new Brush(canvas, readPalette(this.#host.renderRoot), this.#cssWidth);
    this.#rocks = new RockSprites(this.#brush);
    if (this.#draw(0)) this.#wake();
  };

  get #scope() {
    return this.#host.ownerDocument.defaultView!;
  }

  /** With reduced motion, the poster also stands in for a demonstration. */
  get #showsPoster() {
    return this.#state?.phase === 'title' && (!this.#state.attract || this.effects.calm);
  }

  /** Asks a moment later than the model's clock does, so that in a frame the tick comes first. */
  #wake() {
    if (!this.#cancelFrame) queueMicrotask(() => this.#requestFrame());
  }

  #requestFrame() {
    if (this.#cancelFrame || !this.#visible || !this.#brush) return;
    const scope = this.#scope;
    const frame = scope.requestAnimationFrame((now) => {
      const ms = now - (this.#lastFrameAt ?? now);
      this.#cancelFrame = undefined;
      const isMoving = this.#draw(Math.max(ms, 0));
      this.#lastFrameAt = isMoving ? now : undefined;
      if (isMoving) this.#requestFrame();
    });
    this.#cancelFrame = () => {
      scope.cancelAnimationFrame(frame);
      this.#cancelFrame = undefined;
    };
  }

  #rest() {
    this.#cancelFrame?.();
    this.#lastFrameAt = undefined;
    this.#rocks?.release();
  }

  /** Gives whether the next frame would differ. */
  #draw(ms: number) {
    const { effects } = this;
    const brush = this.#brush!;
    const isPoster = this.#showsPoster;
    const state = isPoster ? poster() : this.#state;
    if (!state) return false;
    const isRunning = state.phase === 'playing' || state.attract;
    const isPaused = state.phase === 'paused';
    if (isPoster) effects.clear();
    if (!isPaused) effects.advance(ms);
    brush.lead = isRunning ? this.#clock.advance(ms, state.tick) : 0;
    brush.shift = isPaused ? 0 : effects.shake * brush.scale;
    this.pace.note(ms);
    brush.hurries = this.pace.isSlow;
    const ticks = state.tick + brush.lead;
    const pulse = effects.calm ? 0 : Math.sin(ticks / 6);

    brush.clear();
    drawStars(brush, effects.calm ? 0 : ticks);
    for (const pickup of state.pickups) drawPickup(brush, pickup, ticks, pulse);
    this.#rocks!.draw(state.rocks);
    drawShots(brush, state.shots);
    const flicker = isRunning && pulse ? Math.random() : 0;
    if (state.ship.alive) drawShip(brush, state.ship, flicker, isPoster ? 2.4 : 1);
    for (const warning of state.warnings) drawWarning(brush, warning, pulse);
    effects.draw(brush);

    // Ahead by the most means that states have stopped coming.
    const isMoving = (isRunning && brush.lead < MOST_AHEAD) || (effects.isActive && !isPaused);
    // A game that stands still holds no pictures, so a page can have many.
    if (!isRunning && !isMoving) this.#rocks!.release();
    return isMoving;
  }
}
