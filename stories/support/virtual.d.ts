/** The Custom Elements Manifest, from a plugin in Storybook's configuration. */
declare module 'virtual:manifest' {
  export interface Entry {
    name: string;
    description?: string;
    default?: string;
    type?: { text: string };
    kind?: 'field' | 'method';
    attribute?: string;
  }

  export type Section =
    'attributes' | 'members' | 'events' | 'slots' | 'cssParts' | 'cssProperties';

  export interface ElementEntry extends Partial<Record<Section, Entry[]>> {
    tagName: string;
    summary?: string;
    description?: string;
  }

  const manifest: { modules: { declarations: ElementEntry[] }[] };
  export default manifest;
}

declare module '*?raw' {
  const text: string;
  export default text;
}
