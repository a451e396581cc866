/** An element. Strings among the children become text nodes, so nothing is ever read as markup. */
export function el(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false) node.setAttribute(name, value);
  }
  node.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return node;
}

export function notice(tone, heading, ...text) {
  return el("p", { class: `notice ${tone}` }, el("strong", {}, heading), " ", text);
}
