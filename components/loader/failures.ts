import { loadFailure } from '../../kit/elements/load-failure.js';

/** Each element that is waiting for code which failed to come, with the way to try again. */
const failed = new Map<Element, () => void>();
const notices = new Map<Element, Element>();

export function retryAll() {
  for (const [element, retry] of failed) {
    if (element.isConnected) retry();
    else clearFailure(element);
  }
}

/** Shows a message inside the element. Of a model round a view, only the view has one. */
export function showFailure(element: Element, retry: () => void) {
  failed.set(element, retry);
  if ([...notices.keys()].some((other) => element.contains(other))) return;
  for (const other of notices.keys()) if (other.contains(element)) removeNotice(other);
  const notice = loadFailure(element.closest('[lang]')?.getAttribute('lang'), retryAll);
  // The page's styles are not the kit's.
  notice.className = '';
  // A view's own model lies behind its stage.
  notice.style.cssText =
    'position:relative;z-index:1;margin:0;padding:12px;background:Canvas;color:CanvasText';
  notices.set(element, notice);
  element.prepend(notice);
}

export function clearFailure(element: Element) {
  const { activeElement } = element.getRootNode() as Document;
  if (notices.get(element)?.contains(activeElement)) (element as HTMLElement).focus();
  failed.delete(element);
  removeNotice(element);
}

function removeNotice(element: Element) {
  notices.get(element)?.remove();
  notices.delete(element);
}
