// Panels describe their DOM afresh each frame, and this patches what differs. Nodes stay in place,
// and so does focus. Text only ever becomes text nodes and attribute values.

import type { Pen } from "./pen.js";

type Listeners = {
  [Type in keyof GlobalEventHandlersEventMap as `on${Type}`]?: (
    event: GlobalEventHandlersEventMap[Type],
  ) => unknown;
};

export interface Props extends Listeners {
  /** Set property by property, which a strict security policy allows. */
  style?: Record<string, string | number>;
  /** Runs once the whole tree is in place, for what needs a measured size. */
  after?(element: HTMLElement): void;
  [attribute: string]: unknown;
}

export interface Tag {
  /** A tag name with its classes, as in `div.row.wide`. */
  selector: string;
  props: Props;
  children: Flat[];
  /** What a canvas shows, for drawing it with another pen. */
  draw?(pen: Pen): void;
}

type Flat = Tag | string | number | false | null | undefined;
export type Child = Flat | Child[];

export function h(selector: string, props: Props = {}, ...children: Child[]): Tag {
  return { selector, props, children: (children as Flat[][][][]).flat(3) };
}

const drawn = new WeakMap<Node, Tag>();
const SVG = "http://www.w3.org/2000/svg";

export function render(parent: ParentNode, ...children: Flat[]): void {
  const afterwards: (() => void)[] = [];
  patchChildren(parent, children, afterwards);
  for (const task of afterwards) task();
}

function patchChildren(parent: ParentNode, children: Flat[], afterwards: (() => void)[]): void {
  let old = parent.firstChild;
  for (const child of children) {
    let node: ChildNode;
    if (old && child && drawn.get(old) === child) node = old;
    else if (child && typeof child === "object") {
      const element =
        old && drawn.get(old)?.selector === child.selector ? (old as HTMLElement) : create(child);
      patchChildren(element, child.children, afterwards);
      patchProps(element, child.props, drawn.get(element)?.props ?? {});
      drawn.set(element, child);
      const { after } = child.props;
      if (after) afterwards.push(() => after(element));
      node = element;
    } else {
      // An absent child keeps its place as empty text, so that its siblings keep theirs.
      const text = child || child === 0 ? `${child}` : "";
      node = old?.nodeType === Node.TEXT_NODE ? old : new Text();
      if (node.nodeValue !== text) node.nodeValue = text;
    }
    if (!old) parent.append(node);
    else if (old !== node) old.replaceWith(node);
    old = node.nextSibling;
  }
  while (old) {
    const surplus = old;
    old = old.nextSibling;
    surplus.remove();
  }
}

function create({ selector }: Tag): HTMLElement {
  const [name = "", ...classes] = selector.split(".");
  const isSvg = name === "svg" || name === "path";
  const element = isSvg ? document.createElementNS(SVG, name) : document.createElement(name);
  if (classes.length) element.setAttribute("class", classes.join(" "));
  return element as HTMLElement;
}

function patchProps(element: HTMLElement, props: Props, before: Props): void {
  for (const name in { ...before, ...props }) {
    const value = props[name];
    if (value === before[name] || name === "after") continue;
    if (name === "style") {
      for (const key in { ...before.style, ...props.style }) {
        const setting = props.style?.[key];
        if (setting !== before.style?.[key]) element.style.setProperty(key, `${setting ?? ""}`);
      }
    } else if (name.startsWith("on") || name === "value" || name === "checked") {
      Reflect.set(element, name, value ?? null);
    } else if (value === undefined || (value === false && !name.startsWith("aria-"))) {
      element.removeAttribute(name);
    } else {
      element.setAttribute(name, `${value}`);
    }
  }
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}
