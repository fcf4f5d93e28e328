/** What the desk says of the page in its `body`. */
export const { root = './', outbox = '', student = '', fingerprint = '' } = document.body.dataset;

export type Field = HTMLInputElement | HTMLTextAreaElement;

/** `crypto.randomUUID` is not there on a plain connection to another machine. */
export function randomName(): string {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join('');
}

export function all<Kind extends HTMLElement = HTMLElement>(
  selector: string,
  within: ParentNode = document,
): Kind[] {
  return [...within.querySelectorAll<Kind>(selector)];
}

export function one<Kind extends HTMLElement = HTMLElement>(
  selector: string,
  within: ParentNode = document,
): Kind | undefined {
  return within.querySelector<Kind>(selector) ?? undefined;
}

/** Listens on the whole document, since live parts come and go. */
export function on<Kind extends HTMLElement = HTMLElement, Name extends keyof DocumentEventMap = 'click'>(
  name: Name,
  selector: string,
  act: (element: Kind, event: DocumentEventMap[Name]) => void,
): void {
  document.addEventListener(name, (event) => {
    const element = event.target instanceof Element ? event.target.closest<Kind>(selector) : null;
    if (element !== null) act(element, event);
  });
}

/** The fields that hold typing which has not gone to the desk. */
export function unsentFields(within: ParentNode = document): Field[] {
  const fields = all<Field>(
    ':is(input, textarea)[data-change], [data-to] input[name]:not([type]), #editor textarea',
    within,
  );
  return fields.filter(({ value, defaultValue }) => value !== defaultValue);
}
