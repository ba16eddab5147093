// Keyboard shortcuts that work with a Japanese IME on.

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
