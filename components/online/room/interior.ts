import { html, nothing, type ReactiveController, type ReactiveElement } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { RoomReaction, RoomState } from '../../../channels/room.js';
import { dialogStyles } from '../../../kit/elements/dialog.js';
import { lookPickerStyles } from '../../../kit/elements/face-picker.js';
import { faceStyles } from '../../../kit/elements/face.js';
import { holdsFocus } from '../../../kit/elements/focus-controller.js';
import { fullScreenButton } from '../../../kit/elements/full-screen-button.js';
import { LazyPart } from '../../../kit/elements/lazy-part.js';
import { pageAddress } from '../../../kit/elements/page-address.js';
import { pageLoader } from '../../../kit/elements/page-loader.js';
import { isolate } from '../names.js';
import {
  deadlineOf,
  isMyTurn,
  isRunningOut,
  renderBar,
  renderCountdown,
  renderPrompt,
} from './bar.js';
import { DeadlineController, secondsLeft } from './deadline.js';
import {
  confirmDialog,
  connectionDialog,
  lookDialog,
  playerDialog,
  roomDialog,
  sitDialog,
} from './dialogs.js';
import { EntryForm } from './entry-form.js';
import { GameOptions } from './game-options.js';
import { Invite } from './invite.js';
import { renderLobby, renderRematch } from './lobby.js';
import { lobbyStyles } from './lobby.styles.js';
import { matchStyles } from './match.styles.js';
import { headlinesOf, newsOf } from './news.js';
import { explain } from './problems.js';
import { Reactions } from './reactions.js';
import { rosterStyles } from './roster.styles.js';
import { isHost, members, type Scene, type Sheet } from './scene.js';
import type { RoomSession } from './session.js';
import type { RoomStrings } from './strings.js';
import { Toast } from './toast.js';
import { WakeLockController } from './wake-lock.js';

/** What the room uses of a game's view, if it has it. */
interface View extends HTMLElement {
  strings?: unknown;
  muted?: boolean;
  preload?(): Promise<boolean>;
}

export const interiorStyles = [
  dialogStyles,
  faceStyles,
  lookPickerStyles,
  lobbyStyles,
  rosterStyles,
  matchStyles,
];

const BUZZ_MS = 60;

type Host = ReactiveElement & { readonly link?: string | null };

/** What the element keeps to itself, and lends to its interior. */
interface Shell {
  isInSight(): boolean;
  text(): RoomStrings;
  announce(...news: string[]): void;
}

/** All that `<arcade-room>` shows inside a room. It is fetched once a player asks for one. */
export class Interior implements ReactiveController {
  readonly #host: Host;
  readonly #session: RoomSession;
  readonly #shell: Shell;
  readonly #reactions: Reactions;
  readonly #toast: Toast;
  readonly #invite: Invite;
  readonly #gameOptions: GameOptions;
  /** The views are out of sight in the lobby, so it is the room that says if their code fails. */
  readonly #viewsCode: LazyPart<true>;
  /** The players whose options the host has seen in this match, and is not prompted about again. */
  readonly #considered = new Set<number>();
  #sheet?: Sheet;
  /** That of the dialog in which a spectator takes a seat. */
  #form?: EntryForm;
  #wasInPlay = false;
  #hadFocus = false;
  #wasHurried = false;

  constructor(host: Host, session: RoomSession, shell: Shell) {
    this.#host = host;
    this.#session = session;
    this.#shell = shell;
    this.#reactions = new Reactions(host);
    this.#toast = new Toast(host);
    this.#invite = new Invite(host, (news) => shell.announce(news));
    this.#gameOptions = new GameOptions(host);
    this.#viewsCode = new LazyPart(host, () => this.#loadViews());
    new DeadlineController(host, () => session.state && deadlineOf(session.state));
    new WakeLockController(
      host,
      () => !!session.state && session.state.connection !== 'taken-over',
    );
    host.addEventListener('fullscreenchange', () => host.requestUpdate());
    host.addController(this);
    if (session.state) this.changed(undefined, session.state);
  }

  /** The first of the game's views, while the game is on screen and takes moves. */
  get viewInPlay() {
    return this.#isInPlay ? this.#view : undefined;
  }

  hostUpdate() {
    this.#hadFocus = holdsFocus(this.#host);
    this.#warnOfTime();
  }

  hostUpdated() {
    // The views are outside the shadow root, so the focus is handed to them and taken back here.
    const hasMoved = this.#isInPlay !== this.#wasInPlay;
    this.#wasInPlay = this.#isInPlay;
    if (hasMoved && this.#hadFocus) this.#host.focus({ preventScroll: true });
  }

  changed(before: RoomState | undefined, now: RoomState | undefined) {
    // A dialog belongs to the screen that it was opened on, and must not hide a new match.
    const isNewScreen = before?.phase !== now?.phase && now?.phase !== 'over';
    const isRoleNew = !!before && !!now && isHost(before) !== isHost(now);
    const sheet = this.#sheet;
    const isMoot =
      sheet?.type === 'player' && !(now && members(now).some(({ id }) => id === sheet.id));
    if (!before || isNewScreen || isRoleNew || isMoot) this.#sheet = this.#form = undefined;
    if (isNewScreen) this.#considered.clear();
    if (!now) return;
    if (isNewScreen) this.#reveal();
    const news = newsOf(before, now, this.#shell.text());
    if (news.length) this.#shell.announce(...news);
    if (!before) return;
    const headlines = headlinesOf(before, now, this.#shell.text());
    if (headlines.length) this.#toast.show(headlines.join(' '));
    if (isMyTurn(now) && !isMyTurn(before)) this.#buzz();
  }

  reacted(reaction: RoomReaction) {
    this.#reactions.show(reaction);
    const words = this.#shell.text().reactions[reaction.reaction];
    this.#shell.announce(`${isolate(reaction.name)}: ${words}`);
  }

  /** Closes whatever the player has opened. Gives whether there was anything. */
  dismiss() {
    if (!this.#sheet) return this.#reactions.closePicker();
    this.#open();
    return true;
  }

  render(state: RoomState) {
    const session = this.#session;
    const text = this.#shell.text();
    void this.#viewsCode.load();
    const rules = this.#gameOptions.update(state, session, this.#view?.strings);
    const scene = { state, text, session, rules, open: this.#open };
    const dialog = connectionDialog(scene) ?? this.#renderSheet(scene);
    const problem = !this.#form && state.connection === 'connected' && session.problem;
    return html`${
      state.phase === 'lobby'
        ? renderLobby(scene, {
            invite: this.#renderInvite(scene),
            fullScreen: fullScreenButton(text.fullScreen, this.#host),
            loadFailure: this.#viewsCode.render(() => nothing),
            isCovered: !!dialog,
          })
        : html`<div class="screen match ${isMyTurn(state) ? 'my-turn' : ''}" ?inert=${!!dialog}>
            ${renderBar(scene, this.#host, this.#reactions.renderPicker(scene))}
            ${renderPrompt(scene, this.#considered)}
            <slot class="views"></slot> ${renderCountdown(scene)}
            ${state.phase === 'over' ? renderRematch(scene) : nothing}
          </div>`
    }
    ${this.#reactions.renderBubbles(text)} ${this.#toast.render()}
    ${dialog ? keyed(`${state.connection} ${this.#sheet?.type}`, dialog) : nothing}
    ${problem ? html`<p class="notice" part="notice" role="alert">${explain(session, text)}</p>` : nothing}`;
  }

  #renderInvite(scene: Scene) {
    return this.#invite.render(scene, pageAddress(this.#host.ownerDocument, this.#host.link));
  }

  #renderSheet(scene: Scene) {
    switch (this.#sheet?.type) {
      case 'room':
        return roomDialog(scene, this.#renderInvite(scene));
      case 'sit':
        return sitDialog(scene, this.#form!);
      case 'look':
        return lookDialog(scene, this.#sheet.look);
      case 'player':
        return playerDialog(scene, this.#sheet.id);
      case 'confirm':
        return confirmDialog(scene, this.#sheet);
      case undefined:
        return undefined;
    }
  }

  readonly #open = (sheet?: Sheet) => {
    this.#sheet = sheet;
    if (sheet?.type === 'player') this.#considered.add(sheet.id);
    this.#form = sheet?.type === 'sit' ? new EntryForm(this.#host, this.#session) : undefined;
    this.#session.clearProblem();
  };

  /** Shows a player all of a new screen, unless they have turned to something else on the page. */
  #reveal() {
    if (!this.#shell.isInSight() || !holdsFocus(this.#host)) return;
    this.#host.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  /** For a phone that lies on the table. A muted game keeps still too. */
  #buzz() {
    if (!this.#view?.muted && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
  }

  /** The timer is not read out as it runs, but once, to the player whose time is nearly up. */
  #warnOfTime() {
    const room = this.#session.state;
    const isHurried = !!room && !!deadlineOf(room) && isMyTurn(room) && isRunningOut(room);
    if (isHurried && !this.#wasHurried) {
      this.#shell.announce(this.#shell.text().timeLeft(secondsLeft(room.turn!)));
    }
    this.#wasHurried = isHurried;
  }

  get #isInPlay() {
    const room = this.#session.state;
    return room?.connection === 'connected' && room.phase !== 'lobby' && !this.#sheet;
  }

  async #loadViews() {
    const tags = [...this.#host.querySelectorAll('*')].map(({ localName }) => localName);
    const form = `${this.#session.state?.game}-rules`;
    await Promise.all([...tags, form].map(async (tag) => pageLoader()?.define(tag)));
    if ((await this.#view?.preload?.()) === false) throw new Error('Its view lacks a part.');
    return true as const;
  }

  get #view() {
    return [...this.#host.querySelectorAll<View>('*')].find((element) => 'channel' in element);
  }
}
