// A browser's page translation swaps text nodes for wrapped copies, while the app goes on using the originals.
// This puts an original back as soon as the app touches it, and the browser then translates it afresh.
{
  /** Where each text node stood when it was taken out. @type {WeakMap<Node, { parent: Node, copy?: Node, next: Node | null }>} */
  const places = new WeakMap();
  const { insertBefore, removeChild } = Node.prototype;

  /** @param {Node} text */
  const putBack = (text) => {
    const place = places.get(text);
    if (!place || text.parentNode) return;
    const { parent, copy, next } = place;
    if (copy?.parentNode === parent) parent.replaceChild(text, copy);
    else insertBefore.call(parent, text, next?.parentNode === parent ? next : null);
  };

  /** @param {MutationRecord[]} changes */
  const follow = (changes) => {
    const added = new Set(changes.flatMap(({ addedNodes }) => [...addedNodes]));
    for (const { type, target, addedNodes, removedNodes, previousSibling, nextSibling } of changes) {
      if (type === "characterData") putBack(target);
      for (const [index, node] of removedNodes.entries()) {
        if (!(node instanceof Text)) continue;
        const copy = [addedNodes[index], previousSibling, nextSibling].find((near) => near && added.has(near)) ?? undefined;
        places.set(node, { parent: target, copy, next: nextSibling });
        observer.observe(node, { characterData: true });
      }
    }
  };
  const observer = new MutationObserver(follow);
  observer.observe(document, { childList: true, subtree: true });

  /** @param {Node | null} node @param {Node} parent */
  const expectIn = (node, parent) => {
    if (!(node instanceof Text) || node.parentNode === parent) return;
    follow(observer.takeRecords());
    putBack(node);
  };
  /** @type {typeof insertBefore} @this {Node} */
  Node.prototype.insertBefore = function (node, next) {
    expectIn(next, this);
    insertBefore.call(this, node, next);
    return node;
  };
  /** @type {typeof removeChild} @this {Node} */
  Node.prototype.removeChild = function (node) {
    expectIn(node, this);
    removeChild.call(this, node);
    return node;
  };
}
