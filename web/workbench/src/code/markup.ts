import { render, type ComponentChild } from "preact";

/** For the places where the editor wants an element. Text stays text. */
export function toElement(className: string, content: ComponentChild, tag = "div"): HTMLElement {
  const element = document.createElement(tag);
  element.className = className;
  render(content, element);
  return element;
}
