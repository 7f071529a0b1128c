type Root = Document | ShadowRoot;

/** By node type, since a document has a `host` too if the page has a form or image of that name. */
const hostOf = (node: Node | null) =>
  node?.nodeType === Node.DOCUMENT_FRAGMENT_NODE ? (node as ShadowRoot).host : undefined;

/** An element's own root, then each root outside it. */
export function rootsOf(element: Element): Root[] {
  const root = element.getRootNode() as Root;
  const host = hostOf(root);
  return host ? [root, ...rootsOf(host)] : [root];
}

export function findById(element: Element, id: string): Element | undefined {
  for (const root of rootsOf(element)) {
    const found = root.getElementById(id);
    if (found) return found;
  }
}

/** By tag name, so that an element that is not upgraded yet counts; across shadow roots and slots. */
export function findAncestor(element: Element, tags: readonly string[]): Element | undefined {
  const parent = element.assignedSlot ?? element.parentElement ?? hostOf(element.parentNode);
  return parent && (tags.includes(parent.localName) ? parent : findAncestor(parent, tags));
}
