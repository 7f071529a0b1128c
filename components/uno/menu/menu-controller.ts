import type { ReactiveControllerHost } from 'lit';
import type { Intent, Save } from '../../../kit/elements.js';
import type { Context } from '../common/context.js';
import type { FocusRequest } from '../common/focus-request.js';
import { SetupDraft } from '../setup/setup-draft.js';
import type { UnoText } from '../strings.js';
import { decodeJson, download, MAX_SAVE_BYTES } from './save-files.js';

/** A dialog over everything else. `discard` asks before a match is replaced. */
type Page = 'menu' | 'rules' | 'log' | 'setup' | 'discard';

const holdsPlay = (page?: Page) => page === 'menu' || page === 'log';

/** The pages that open from the main menu and from the table, and what their buttons do. */
export class MenuController {
  /** Whether this screen may start, save and load matches. A fixed seat may not. */
  runsMatch = true;
  /** Whether the menu stops the bots. At a seat of someone else's match it does not. */
  mayPause = true;
  /** Whether there is an unfinished match. */
  canContinue = false;
  /** Why the last thing asked for did not happen. */
  problem?: string;
  /** What has been typed in New game. It outlives Esc. */
  draft?: SetupDraft;

  readonly #host: ReactiveControllerHost;
  readonly #focus: FocusRequest;
  readonly #send: (intent: Intent<'uno'>) => void;
  #pages: Page[] = [];
  /** What to send if the player agrees to discard the match. */
  #replacement?: Intent<'uno'>;
  #isPaused = false;
  #awaitsSave = false;
  /** The text of the file that the player last chose. */
  #chosenSave?: string;

  constructor(
    host: ReactiveControllerHost,
    focus: FocusRequest,
    send: (intent: Intent<'uno'>) => void,
  ) {
    this.#host = host;
    this.#focus = focus;
    this.#send = send;
  }

  get page() {
    return this.#pages.at(-1);
  }

  get isOpen() {
    return this.#pages.length > 0;
  }

  /** Whether a page is open that stops the bots. */
  get holdsPlay() {
    return this.#pages.some(holdsPlay);
  }

  open(page: Page) {
    this.#show([...this.#pages, page]);
    if (holdsPlay(page) && this.mayPause) this.#send({ type: 'pause' });
  }

  back() {
    if (holdsPlay(this.page)) this.resume();
    else this.#show(this.#pages.slice(0, -1));
  }

  resume() {
    this.#show([]);
    if (this.mayPause) this.#send({ type: 'resume' });
  }

  reset() {
    this.#pages = [];
    this.#isPaused = false;
    this.problem = this.draft = this.#chosenSave = undefined;
  }

  /** Keeps the menu in step with a pause that the page or another view asked for. */
  followPause(isPaused: boolean) {
    if (isPaused === this.#isPaused || !this.mayPause) return;
    this.#isPaused = isPaused;
    if (isPaused !== this.holdsPlay) this.#show(isPaused ? ['menu'] : []);
  }

  openSetup(context: Context) {
    this.draft ??= new SetupDraft(context);
    this.open('setup');
  }

  cancelSetup() {
    this.draft = undefined;
    this.back();
  }

  /** Starts the match that the form describes, or goes to the first field that is wrong. */
  submit(text: UnoText) {
    const options = this.draft?.read(text);
    if (!options) return this.#focus.to('[aria-invalid=true]');
    this.draft!.keepLooks();
    if (this.canContinue) this.#askToDiscard({ type: 'new-match', options });
    else this.#send({ type: 'new-match', options });
  }

  /** Deals as New game and then Start would. The form shows only if it has something to mend. */
  quickStart(context: Context) {
    const { text } = context;
    if (this.page === 'discard') return;
    this.draft ??= new SetupDraft(context);
    if (!this.draft.read(text)) this.#show(['setup']);
    this.submit(text);
  }

  discard() {
    this.back();
    this.#send(this.#replacement!);
  }

  continue() {
    this.#send({ type: 'continue' });
  }

  leave() {
    this.#send({ type: 'leave' });
  }

  save() {
    this.#awaitsSave = true;
    this.#send({ type: 'save' });
  }

  /** Downloads a save, if it is the answer to this table's Save. */
  saved(save: Save, page: Document) {
    if (this.#awaitsSave) download(save, page);
    this.#awaitsSave = false;
  }

  async load(file: File, text: UnoText) {
    if (file.size > MAX_SAVE_BYTES) return this.#report(text['save-too-large']);
    this.#report();
    let save: string;
    try {
      save = decodeJson(await file.arrayBuffer());
    } catch {
      return this.#report(text['save-unreadable']);
    }
    // The model checks the file first, so that nobody is asked to discard a match for a bad one.
    this.#chosenSave = save;
    this.#send({ type: 'load', save, ...(this.canContinue && { keepUnfinished: true }) });
  }

  /** The chosen file is a good save, and would replace an unfinished match. */
  confirmLoad() {
    if (this.#chosenSave) this.#askToDiscard({ type: 'load', save: this.#chosenSave });
    this.#chosenSave = undefined;
  }

  refused(reason: string) {
    this.#awaitsSave = false;
    this.#chosenSave = undefined;
    this.#report(reason);
  }

  #askToDiscard(replacement: Intent<'uno'>) {
    this.#replacement = replacement;
    this.open('discard');
  }

  #report(problem?: string) {
    this.problem = problem;
    this.#host.requestUpdate();
  }

  #show(pages: Page[]) {
    this.#pages = pages;
    this.#report();
    this.#focus.toPrimary();
  }
}
