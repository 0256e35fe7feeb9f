// A message of the page's own, for when the game cannot show one.

function dialogWith(...children) {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.append(...children);
  dialog.showModal();
  return dialog;
}

function button(label, onclick) {
  return Object.assign(document.createElement("button"), {textContent: label, onclick});
}

/** Resolves when its one button is pressed. */
export function showNotice(text, label) {
  return new Promise((pressed) => {
    const message = Object.assign(document.createElement("p"), {textContent: text});
    const dialog = dialogWith(message, button(label, () => dialog.close()));
    dialog.setAttribute("role", "alertdialog");
    dialog.setAttribute("aria-label", text);
    dialog.oncancel = (event) => event.preventDefault();
    dialog.onclose = () => (dialog.remove(), pressed());
  });
}

/** Resolves to what was typed or pasted, or to "" if that was called off. */
export function askForText(prompt, done, cancel) {
  return new Promise((answered) => {
    const field = Object.assign(document.createElement("textarea"), {rows: 5});
    field.setAttribute("aria-label", prompt);
    const title = Object.assign(document.createElement("p"), {textContent: prompt});
    const dialog = dialogWith(title, field, button(cancel, () => dialog.close()), button(done, () => dialog.close("done")));
    dialog.onclose = () => (dialog.remove(), answered(dialog.returnValue ? field.value : ""));
  });
}
