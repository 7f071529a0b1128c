import type { Args, Meta, StoryContext } from '@storybook/web-components-vite';
import type { LitElement, TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import { html, unsafeStatic } from 'lit/static-html.js';
import type { Game, Intent, Status } from '../../channels/index.js';
import * as de from '../../components/strings/de.js';
import * as es from '../../components/strings/es.js';
import * as fr from '../../components/strings/fr.js';
import type { ModelElement } from '../../kit/index.js';
import { logEvents } from './event-log.js';
import { argTypesOf, elementOf } from './manifest.js';
import { press } from './press.js';

/** The model element of a story, as the page holds it. */
export interface Channel {
  readonly element: HTMLElement;
  /** Those that the controls have set, as the game's `create` takes them. */
  readonly options: object;
  send(intent: Intent): void;
}

/** What a story may put in its `parameters`. */
export interface Staging {
  /** Brings the model to the state that the story shows, and again when an option changes. */
  readonly setUp?: (channel: Channel) => void;
  /** A button of the view to press after that. A story's `play` would not run on a Docs page. */
  readonly press?: RegExp;
  readonly views?: readonly string[];
  readonly slotted?: TemplateResult;
  readonly box?: 'phone' | 'wide';
}

export const TABLES: Record<string, Record<string, object>> = { es, de, fr };

const started = new WeakSet<Element>();

export function applyArgs(element: HTMLElement, args: Args) {
  const { attributes = [], cssProperties = [] } = elementOf(element.localName);
  for (const { name } of attributes) {
    const value: unknown = args[name] ?? '';
    if (value === '' || value === false) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? '' : `${value}`);
  }
  for (const { name } of cssProperties) element.style.setProperty(name, args[name] ?? '');
}

async function stage(element: ModelElement<Game>, game: Game, staging: Staging) {
  let error: Status['error'] = null;
  element.addEventListener(`${game}-status`, ({ detail }) => (error = detail.error));
  logEvents(element, game);
  await element.updateComplete;
  if (error) return;
  const given = Object.entries({ seed: element.seed, ...element['readOptions']() });
  staging.setUp?.({
    element,
    options: Object.fromEntries(given.filter(([, value]) => value != null)),
    send: (detail) => element.dispatchEvent(new CustomEvent(`${game}-intent`, { detail })),
  });
  if (staging.press) await press(element.firstElementChild as LitElement, staging.press);
}

function render(game: Game, views: readonly string[], args: Args, context: StoryContext) {
  const { theme, scheme, language } = context.globals;
  const staging = context.parameters as Staging;

  function prepareModel(element?: Element) {
    if (!element || started.has(element)) return;
    started.add(element);
    applyArgs(element as HTMLElement, args);
    void stage(element as ModelElement<Game>, game, staging);
  }

  const renderView = (tag: string) =>
    html`<${unsafeStatic(tag)}
      .strings=${TABLES[language]?.[game]}
      ${ref((view) => view && applyArgs(view as HTMLElement, args))}
    >${staging.slotted}</${unsafeStatic(tag)}>`;

  const model = unsafeStatic(`${game}-model`);
  const options = elementOf(`${game}-model`).attributes?.map(({ name }) => args[name] as unknown);
  return html`<div class="page ${scheme} theme-${theme} ${staging.box ?? ''}">
    ${keyed(
      JSON.stringify(options),
      html`<${model} ${ref(prepareModel)}>${(staging.views ?? views).map(renderView)}</${model}>`,
    )}
  </div>`;
}

/** The docs, the controls and the rendering of an element's stories: `views` in a real model. */
export function metaFor(tag: string, game: Game, views = [tag]) {
  const { summary, description } = elementOf(tag);
  return {
    args: { storage: 'none' } as Args,
    argTypes: argTypesOf(tag, `${game}-model`),
    parameters: { docs: { subtitle: summary, description: { component: description } } },
    render: (args, context) => render(game, views, args, context),
  } satisfies Meta;
}

/** A story that is brought to a state. Its options go in `args`, where the controls show them. */
export const staged = (staging: Staging, args: Args = {}) => ({ parameters: staging, args });
