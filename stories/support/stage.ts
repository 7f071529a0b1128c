import type { Args, Meta, StoryContext } from '@storybook/web-components-vite';
import type { LitElement, TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { html, unsafeStatic } from 'lit/static-html.js';
import type { Game, Intent } from '../../channels/index.js';
import * as de from '../../components/strings/de.js';
import * as es from '../../components/strings/es.js';
import { logEvents } from './event-log.js';
import { argTypesOf, elementOf } from './manifest.js';

/** The model element of a story, as the page holds it. */
export interface Channel {
  readonly element: HTMLElement;
  send(intent: Intent): void;
}

/** What a story may put in its `parameters`. */
export interface Staging {
  /** Brings the model to the state that the story shows. */
  readonly setUp?: (channel: Channel) => void;
  readonly views?: readonly string[];
  readonly slotted?: TemplateResult;
  readonly box?: 'phone' | 'wide';
}

const TABLES: Record<string, Partial<Record<Game, object>>> = { es, de };

const started = new WeakSet<Element>();

function applyArgs(element: HTMLElement, args: Args) {
  const { attributes = [], cssProperties = [] } = elementOf(element.localName);
  for (const { name } of attributes) {
    const value: unknown = args[name] ?? '';
    if (value === '' || value === false) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? '' : `${value}`);
  }
  for (const { name } of cssProperties) element.style.setProperty(name, args[name] ?? '');
}

function render(game: Game, views: readonly string[], args: Args, context: StoryContext) {
  const { theme, scheme, language } = context.globals;
  const staging = context.parameters as Staging;

  function prepareModel(element?: Element) {
    if (!element) return;
    const model = element as LitElement;
    applyArgs(model, args);
    if (started.has(model)) return;
    started.add(model);
    logEvents(model, game);
    const send = (detail: Intent) =>
      model.dispatchEvent(new CustomEvent(`${game}-intent`, { detail }));
    void model.updateComplete.then(() => staging.setUp?.({ element: model, send }));
  }

  const renderView = (tag: string) =>
    html`<${unsafeStatic(tag)}
      .strings=${TABLES[language]?.[game]}
      ${ref((view) => view && applyArgs(view as HTMLElement, args))}
    >${staging.slotted}</${unsafeStatic(tag)}>`;

  const model = unsafeStatic(`${game}-model`);
  return html`<div class="page ${scheme} theme-${theme} ${staging.box ?? ''}">
    <${model} ${ref(prepareModel)}>${(staging.views ?? views).map(renderView)}</${model}>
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

export const staged = (staging: Staging) => ({ parameters: staging });
