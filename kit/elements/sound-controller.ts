import type { ReactiveController, ReactiveElement } from 'lit';

export interface Note {
  /** The pitch; for noise, the highest. */
  readonly hz: number;
  /** Where the pitch slides to. */
  readonly toHz?: number;
  readonly ms: number;
  readonly afterMs?: number;
  readonly wave?: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  /** From 0 to 1. */
  readonly volume?: number;
  /** Keeps its volume to the end, where a note otherwise dies away. */
  readonly held?: boolean;
}

/** A note that began or ended at full volume would click. */
const RAMP_SECONDS = 0.012;
/** Silence that keeps the context awake between the notes of a tune, since waking takes time. */
const LINGER_MS = 500;

type Host = ReactiveElement & { readonly muted: boolean; readonly volume: number };

/** Opening the audio device blocks, so it gets a task apart from the key or click that plays. */
const WAKING_EVENTS = ['keyup', 'pointerdown', 'pointerup', 'mouseup'];

/** Synthesised sound: only after the player's gesture, and with no running context in silence. */
export class SoundController implements ReactiveController {
  readonly #host: Host;
  #context?: AudioContext;
  #noise?: AudioBuffer;
  #sounding = 0;
  #keyIsDown = false;
  #wasWoken = false;

  constructor(host: Host) {
    this.#host = host;
    host.addController(this);
  }

  handleEvent({ type, isTrusted }: Event) {
    if (!isTrusted) return;
    this.#keyIsDown = type === 'keydown';
    if (WAKING_EVENTS.includes(type)) this.wake();
  }

  /**
   * Opens the audio device, if the page has had a gesture. Keys and pointers in the game do this by
   * themselves; call it for other input, such as a gamepad's button.
   */
  wake() {
    if (navigator.userActivation?.hasBeenActive === false || !window.AudioContext) return;
    this.#wasWoken = true;
    if (this.#keyIsDown || this.#host.muted) return;
    this.#context ??= new AudioContext();
    if (!this.#sounding || this.#context.state !== 'running')
      this.play({ hz: 1, ms: 50, volume: 0 });
  }

  hostConnected() {
    for (const type of [...WAKING_EVENTS, 'keydown', 'focusout']) {
      this.#host.addEventListener(type, this, true);
    }
  }

  hostUpdate() {
    if (this.#host.muted) this.#close();
  }

  hostDisconnected() {
    this.#close();
  }

  play(...notes: Note[]) {
    if (!notes.length || this.#host.muted) return;
    // Mute closed the device, and another game's button or the page has ended it.
    if (this.#wasWoken && !this.#context && this.#host.isConnected) this.wake();
    const context = this.#context;
    if (!context) return;
    if (!this.#sounding || context.state !== 'running') context.resume().catch(() => {});
    for (const note of notes) this.#sound(context, note);
  }

  #sound(context: AudioContext, note: Note) {
    const { hz, toHz = hz, ms, afterMs = 0, wave = 'sine', held } = note;
    // Squared, since loudness is not heard in proportion to gain.
    const volume = (note.volume ?? 0.2) * this.#host.volume ** 2;
    const start = context.currentTime + afterMs / 1000;
    const end = start + Math.max(ms / 1000, 2 * RAMP_SECONDS);

    const pitched =
      wave === 'noise'
        ? new BiquadFilterNode(context)
        : new OscillatorNode(context, { type: wave });
    pitched.frequency.setValueAtTime(hz, start).exponentialRampToValueAtTime(toHz, end);
    const source = 'start' in pitched ? pitched : this.#hiss(context);
    if (source !== pitched) source.connect(pitched);

    const amplifier = new GainNode(context, { gain: 0 });
    const { gain } = amplifier;
    gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + RAMP_SECONDS);
    gain.linearRampToValueAtTime(
      held ? volume : volume / 4,
      held ? end - RAMP_SECONDS : (start + end) / 2,
    );
    gain.linearRampToValueAtTime(0, end);
    pitched.connect(amplifier).connect(context.destination);

    this.#sounding++;
    source.onended = () => {
      amplifier.disconnect();
      if (context === this.#context && !--this.#sounding) context.suspend().catch(() => {});
    };
    source.start(start);
    source.stop(end + LINGER_MS / 1000);
  }

  #hiss(context: AudioContext) {
    if (!this.#noise) {
      this.#noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
      const samples = this.#noise.getChannelData(0);
      samples.set(samples.map(() => Math.random() * 2 - 1));
    }
    return new AudioBufferSourceNode(context, { buffer: this.#noise, loop: true });
  }

  #close() {
    this.#context?.close().catch(() => {});
    this.#context = undefined;
    this.#sounding = 0;
  }
}
