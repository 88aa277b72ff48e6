import type { Presenter } from "./presenter.js";
import type { Session } from "./session.js";

export interface Insides {
  session: Session;
  presenter: Presenter;
}

/** For our own pages, which are bundled with the element and may see inside it. */
export const insides = new WeakMap<Element, Insides>();

export const insideOf = (element: Element): Insides => insides.get(element) as Insides;
