import type { ReactiveController, ReactiveElement } from 'lit';
import { STANDARD_FIELD } from '../../../channels/debris-shapes.js';
import type { DebrisFieldSize } from '../../../channels/debris.js';
import { watchScale, widthOnScreen } from '../screen-geometry.js';
import { REVISED_TICKS, type FullState } from '../state.js';
import { Brush } from './brush.js';
import { Effects } from './effects.js';
import { Painter, type Pictures, type TeamArt } from './painter.js';
import { readPalette } from './palette.js';
import { poster } from './poster.js';
import { Quality } from './quality.js';
import { MAX_LEAD, RenderClock } from './render-clock.js';

/** What the picture depends on, apart from the state, its size and the theme. */
export interface Staging extends Pictures {
  readonly field: DebrisFieldSize;
  /** Whether the canvas is shown a quarter turn clockwise. */
  readonly isTurned?: boolean;
  /** How fast the game's time passes. Only in a replay is it not 1. */
  readonly speed: number;
  readonly ghostLabel?: string;
  readonly team?: TeamArt;
}

/** Browsers refuse a canvas that is much larger. */
const MAX_CANVAS_SIDE = 4096;

/** Keeps the canvas sharp and up to date. It asks for frames only while something moves in sight. */
export class SceneController implements ReactiveController {
  readonly effects = new Effects();
  readonly quality = new Quality();

  readonly #host: ReactiveElement;
  readonly #readStaging: () => Staging;
  readonly #clock = new RenderClock();
  #staging: Staging = { field: STANDARD_FIELD, speed: 1 };
  #state: FullState | null = null;
  /** Undefined until the first report, which follows the element's first frame. */
  #visible?: boolean;
  #canvas: HTMLCanvasElement | null = null;
  #cssWidth = 0;
  #resolution = 1;
  /** Whether the next frame must check the canvas's size on the screen. */
  #mayBeRescaled = false;
  #painter?: Painter;
  #unwatchCanvas?: () => void;
  #mediaWatch?: AbortController;
  #cancelFrame?: () => void;
  /** Undefined while the loop stands. */
  #lastFrameAt?: number;

  constructor(host: ReactiveElement, readStaging: () => Staging) {
    this.#host = host;
    this.#readStaging = readStaging;
    host.addController(this);
  }

  hostConnected() {
    this.hostUpdated();
  }

  hostUpdated() {
    const { renderRoot, isConnected } = this.#host;
    const canvas = isConnected && this.#scope ? renderRoot.querySelector('canvas') : null;
    const before = this.#staging;
    const { field, isTurned, ship, rock, speed, team } = (this.#staging = this.#readStaging());
    const isReshaped = field.width !== before.field.width || field.height !== before.field.height;
    if (isReshaped || canvas !== this.#canvas) {
      canvas?.parentElement!.style.setProperty('--_aspect', `${field.width / field.height}`);
    }
    const hasNewArt = ship !== before.ship || rock !== before.rock || team !== before.team;
    if (canvas !== this.#canvas) this.#attach(canvas);
    else if (isReshaped || hasNewArt || !isTurned !== !before.isTurned) this.refresh();
    else if (speed !== before.speed) this.#wake();
  }

  hostDisconnected() {
    this.#attach(null);
  }

  follow(state: FullState | null) {
    const before = this.#state;
    this.#state = state;
    if (!state || (before && state.tick < before.tick - REVISED_TICKS)) this.effects.clear();
    // A state that comes after this frame was drawn shows that our callback runs before the
    // model's. Asking for the next frame anew puts it after.
    const frameAt = this.#host.ownerDocument.timeline.currentTime as number;
    if (Math.abs(frameAt - (this.#lastFrameAt ?? Infinity)) < 1) this.#cancelFrame?.();
    const isNewPhase = state?.phase !== before?.phase;
    // Not at a pause: the device is no faster after it, and each step down paints all sprites anew.
    if (isNewPhase && state?.phase !== 'playing' && state?.phase !== 'paused') this.quality.reset();
    this.#mayBeRescaled ||= isNewPhase;
    if (isNewPhase || !this.#showsPoster) this.#wake();
  }

  visibilityChanged(visible: boolean) {
    const isFirstReport = this.#visible === undefined;
    this.#visible = visible;
    if (isFirstReport) this.refresh();
    else this.#rescaled();
    if (visible) return;
    this.effects.clear();
    this.#stop();
  }

  /** Takes up the size, the pixel ratio and the theme, and draws at once. */
  readonly refresh = () => {
    // Not before the first report of visibility: the title and Start would come a third later.
    if (!this.#canvas || !this.#cssWidth || this.#visible === undefined) return;
    this.#watchMedia();
    this.#setUpCanvas();
    if (this.#draw(0)) this.#wake();
  };

  readonly #rescaled = () => {
    this.#mayBeRescaled = true;
    this.#wake();
  };

  get #scope() {
    return this.#host.ownerDocument.defaultView!;
  }

  /** With reduced motion, the poster also stands in for a demonstration. */
  get #showsPoster() {
    return this.#state?.phase === 'title' && (!this.#state.attract || this.effects.reducesMotion);
  }

  #attach(canvas: HTMLCanvasElement | null) {
    this.#unwatchCanvas?.();
    this.#mediaWatch?.abort();
    this.#stop();
    this.#painter = undefined;
    this.#canvas = canvas;
    if (!canvas) return;
    // It reports between layout and paint, so a resized canvas is never shown empty.
    const observer = new this.#scope.ResizeObserver(([entry]) => {
      this.#cssWidth = entry!.contentRect.width;
      this.refresh();
    });
    observer.observe(canvas);
    const unwatchScale = watchScale(this.#host, this.#rescaled);
    // The sprites were lost with the context.
    canvas.addEventListener('contextrestored', this.refresh);
    this.#unwatchCanvas = () => {
      observer.disconnect();
      unwatchScale();
      canvas.removeEventListener('contextrestored', this.refresh);
    };
  }

  #watchMedia() {
    const scope = this.#scope;
    this.#mediaWatch?.abort();
    const { signal } = (this.#mediaWatch = new AbortController());
    const watch = (query: string) => {
      const media = scope.matchMedia(query);
      media.addEventListener('change', this.refresh, { signal });
      return media.matches;
    };
    watch(`(resolution: ${scope.devicePixelRatio}dppx)`);
    this.effects.reducesMotion = watch('(prefers-reduced-motion)');
  }

  /** The width in pixels that the canvas should have. */
  #measure() {
    const { width, height } = this.#staging.field;
    const onScreen = widthOnScreen(this.#host.renderRoot) * this.#scope.devicePixelRatio;
    const sharp = Math.min(onScreen, MAX_CANVAS_SIDE * Math.min(1, width / height));
    return Math.round(sharp * this.quality.current.resolution) || 1;
  }

  #setUpCanvas() {
    const canvas = this.#canvas!;
    const { field } = this.#staging;
    this.#resolution = this.quality.current.resolution;
    canvas.width = this.#measure();
    canvas.height = Math.round((canvas.width * field.height) / field.width) || 1;
    const brush = new Brush(canvas, readPalette(this.#host.renderRoot), this.#cssWidth, field);
    brush.isTurned = !!this.#staging.isTurned;
    this.#painter?.release();
    this.#painter = new Painter(brush, this.#staging, this.#staging.team);
  }

  /** Asks a moment later than the model's clock does, so that in a frame the tick comes first. */
  #wake() {
    if (!this.#cancelFrame) queueMicrotask(() => this.#requestFrame());
  }

  #requestFrame() {
    if (this.#cancelFrame || !this.#visible || !this.#painter) return;
    const scope = this.#scope;
    const frame = scope.requestAnimationFrame((now) => this.#frame(now));
    this.#cancelFrame = () => {
      scope.cancelAnimationFrame(frame);
      this.#cancelFrame = undefined;
    };
  }

  #frame(now: number) {
    const ms = Math.max(now - (this.#lastFrameAt ?? now), 0);
    this.#cancelFrame = undefined;
    this.quality.note(ms);
    const needsCheck = this.#mayBeRescaled || this.quality.current.resolution !== this.#resolution;
    this.#mayBeRescaled = false;
    if (needsCheck && this.#measure() !== this.#canvas!.width) this.#setUpCanvas();
    const isMoving = this.#draw(ms);
    this.#lastFrameAt = isMoving ? now : undefined;
    if (isMoving) this.#requestFrame();
  }

  #stop() {
    this.#cancelFrame?.();
    this.#lastFrameAt = undefined;
    this.#painter?.release();
  }

  /** Gives whether the next frame would differ. */
  #draw(ms: number) {
    const { effects } = this;
    const painter = this.#painter!;
    const { brush } = painter;
    const isPoster = this.#showsPoster;
    const state = isPoster ? poster(brush.field) : this.#state;
    if (!state) return false;
    const { speed, ghostLabel } = this.#staging;
    const isPaused = state.phase === 'paused' || !speed;
    const isRunning = !isPaused && (state.phase === 'playing' || state.attract);
    if (isPoster) effects.clear();
    if (!isPaused) effects.advance(ms * speed);
    brush.lead = isRunning ? this.#clock.advance(ms * speed, state.tick) : 0;
    brush.shift = isPaused ? 0 : effects.shake * brush.scale;
    brush.isReduced = effects.isReduced = this.quality.current.isReduced;
    painter.paint(state, effects, { isRunning, isPoster, ghostLabel });

    // The clock reaches its greatest lead only when states have stopped coming.
    const isMoving = (isRunning && brush.lead < MAX_LEAD) || (effects.isActive && !isPaused);
    // A game that stands still holds no sprites, so a page can have many.
    // A replay that stands is being scrubbed, and needs them again at once.
    if (!isRunning && !isMoving && speed) painter.release();
    return isMoving;
  }
}
