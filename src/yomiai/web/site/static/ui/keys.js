// Keys as the player meant them, even with a Japanese IME on.

const TEXT_FIELD = "textarea, select, input:not([type=radio], [type=checkbox], [type=range])";

/**
 * The shortcut that a key press means: a lower-case letter, a digit, or a name such as `Enter`.
 * It is empty while text is being typed, or with Ctrl, Alt or Command held.
 * @param {KeyboardEvent} event
 */
export function keyOf({ key, code, target, ctrlKey, altKey, metaKey }) {
  if (ctrlKey || altKey || metaKey) return "";
  if (target instanceof Element && target.matches(TEXT_FIELD)) return "";
  // An IME reports "Process", or a kana, and then only the key's place says what was pressed.
  const plain = (key ?? "").normalize("NFKC");
  const composed = /^(Process|Unidentified|\P{ASCII})$/u.test(plain);
  const name = composed ? code.replace(/^(Digit|Key|Numpad)/, "").replace("Space", " ") : plain;
  return name.length === 1 ? name.toLowerCase() : name;
}

/**
 * Have Enter end the typing in a field, and never submit the form around it. The Enter that
 * confirms an IME's word does nothing.
 * @param {HTMLInputElement} field @param {() => void} next
 */
export function onEnter(field, next) {
  // This leaves the field with no form to submit.
  field.setAttribute("form", "");
  field.addEventListener("keydown", (event) => {
    // Safari ends an IME's composition before it reports the Enter that confirmed it.
    if (event.key !== "Enter" || event.isComposing || event.keyCode === 229) return;
    event.preventDefault();
    next();
  });
}
