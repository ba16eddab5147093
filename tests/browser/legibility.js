// What cannot be read on the screen as it stands, by day and at night. See legibility.py.
// biome-ignore lint/correctness/noUnusedVariables: the page is given this file, and then calls it
function illegible() {
  const root = document.documentElement;
  const SHAPES = "img, canvas, path, rect, circle, ellipse, polygon, use";
  const CONTROLS = "a[href], button, input, select, textarea, summary, [role=radio]";
  const NOTICES = ".notice-line, .notice, [role=status], [role=alert]";
  const all = [...document.querySelectorAll("body *")];

  const state = [innerWidth, innerHeight, ...new Set(all.map((each) => each.classList.value))];
  const signature = `${state} ${all.length} ${document.querySelectorAll("[hidden]").length}`;
  if (self.lastLookedAt === signature || !getComputedStyle(root).getPropertyValue("--ground")) {
    return [];
  }
  self.lastLookedAt = signature;

  const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);
  const label = (element) =>
    lineage(element)
      .slice(0, 3)
      .reverse()
      .map((each) => [each.localName, ...each.classList].join("."))
      .join(" > ");
  const textBox = (element) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    return range.getBoundingClientRect();
  };
  const before = new Set(document.getAnimations());
  const moving = new Set(
    [...before]
      .filter((each) => each.playState !== "finished")
      .filter((each) => each.effect.getComputedTiming().endTime < Infinity)
      .map((each) => each.effect.target),
  );
  const shown = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !lineage(element).some(
      (each) => moving.has(each) || getComputedStyle(each).clipPath === "inset(50%)",
    );

  const colours = (text) =>
    [...text.matchAll(/rgba?\(([^)]+)\)/g)].map(([, parts]) => {
      const [r, g, b, a = 1] = parts.split(",").map(Number);
      return [r, g, b, a];
    });
  const over = (top, under, share = top[3]) => [
    ...[0, 1, 2].map((n) => top[n] * share + under[n] * (1 - share)),
    1,
  ];
  const light = (colour) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, weight, n) => {
      const part = colour[n] / 255;
      return sum + weight * (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
    }, 0.05);
  const contrast = (a, b) => Math.max(light(a) / light(b), light(b) / light(a));
  const paints = (style) =>
    style.backgroundImage !== "none" || colours(style.backgroundColor)[0]?.[3];

  /** The colours that may lie behind an element: several on a gradient, and none on a picture. */
  function grounds(element) {
    if (!element) return [[255, 255, 255, 1]];
    const { backgroundColor, backgroundImage, backgroundRepeat } = getComputedStyle(element);
    if (backgroundImage.includes("url(")) return [];
    const [own = [0, 0, 0, 0]] = colours(backgroundColor);
    // A gradient that is not repeated is a trim, such as a shelf's edge.
    const stops = backgroundRepeat.includes("no-repeat") ? [] : colours(backgroundImage);
    if (stops.length && stops.every((stop) => stop[3] === 1)) return stops;
    const plain = own[3] === 1 ? [own] : grounds(element.parentElement).map((g) => over(own, g));
    return stops.length ? plain.flatMap((g) => stops.map((stop) => over(stop, g))) : plain;
  }

  /** Whether something other than its ancestors' backgrounds is drawn where the text is. */
  function onArt(element) {
    const { x, y, width, height } = textBox(element);
    const [across, down] = [x + width / 2, y + height / 2];
    const family = lineage(element);
    const solid = family.findIndex(
      (each) => colours(getComputedStyle(each).backgroundColor)[0]?.[3] === 1,
    );
    const upToGround = family.slice(0, solid + 1);
    const backdrop = (each) =>
      ["::before", "::after"]
        .map((part) => getComputedStyle(each, part))
        .some((style) => style.position === "absolute" && style.zIndex < 0 && paints(style));
    return (
      upToGround.some(backdrop) ||
      [...(upToGround.at(-1) ?? root).querySelectorAll("*")].some((each) => {
        const { left, right, top, bottom } = each.getBoundingClientRect();
        if (across < left || across > right || down < top || down > bottom) return false;
        if (family.includes(each) || element.contains(each) || !each.checkVisibility())
          return false;
        return each.matches(SHAPES) || paints(getComputedStyle(each));
      })
    );
  }

  const texts = all.filter(
    (each) =>
      (each.matches("input:not([type=radio], [type=checkbox], [type=range]), textarea, select") ||
        [...each.childNodes].some(
          (node) => node instanceof Text && /[\p{L}\p{N}]/u.test(node.data),
        )) &&
      !each.closest(":disabled, [aria-disabled=true], [aria-busy], [inert]") &&
      shown(each),
  );

  function faint(theme) {
    root.classList.toggle("night", theme === "night");
    for (const each of document.getAnimations()) {
      if (each instanceof CSSTransition && !before.has(each)) each.finish();
    }
    return texts.flatMap((element) => {
      const style = getComputedStyle(element);
      const [ink] = colours(element instanceof SVGElement ? style.fill : style.color);
      if (!ink?.[3] || (element instanceof SVGElement && style.stroke !== "none")) return [];
      const opacity = lineage(element).reduce(
        (left, e) => left * getComputedStyle(e).opacity,
        ink[3],
      );
      const ratios = grounds(element).map((g) => contrast(over(ink, g, opacity), g));
      const large = Number.parseFloat(style.fontSize) >= (style.fontWeight >= 700 ? 18.66 : 24);
      const best = Math.max(...ratios);
      if (!ratios.length || best >= (large ? 3 : 4.5) || onArt(element)) return [];
      return `contrast ${best.toFixed(1)} by ${theme}: ${label(element)}`;
    });
  }

  /** A name shows whole, or at least its first few letters. */
  function squeezed(name) {
    const text = textBox(name);
    let { left, right } = text;
    for (const each of lineage(name)) {
      if (!["hidden", "clip"].includes(getComputedStyle(each).overflowX)) continue;
      const box = each.getBoundingClientRect();
      [left, right] = [Math.max(left, box.left), Math.min(right, box.right)];
    }
    const least = Math.min(text.width, 2.5 * Number.parseFloat(getComputedStyle(name).fontSize));
    return right - left < least - 1 ? [`squeezed name: ${label(name)}`] : [];
  }

  function covered(control) {
    const { x, y, width, height } = control.getBoundingClientRect();
    const notice = document.elementFromPoint(x + width / 2, y + height / 2)?.closest(NOTICES);
    // What has been scrolled under a notice can be scrolled out again.
    const scrolled = lineage(control).some((each) => each.scrollTop);
    const apart = notice?.closest("dialog") !== control.closest("dialog");
    if (!notice || notice.contains(control) || scrolled || apart) return [];
    return [`${label(notice)} covers ${label(control)}`];
  }

  const themes = root.classList.contains("night") ? ["day", "night"] : ["night", "day"];
  return [
    ...(matchMedia("print, (forced-colors: active)").matches ? [] : themes.flatMap(faint)),
    ...all.filter((each) => each.matches("bdi") && shown(each)).flatMap(squeezed),
    ...all.filter((each) => each.matches(CONTROLS) && shown(each)).flatMap(covered),
  ];
}
