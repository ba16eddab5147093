import assert from "node:assert/strict";
import { test } from "node:test";
import { beats } from "../../src/yomiai/web/games/bell/static/sea/tempo.js";

/** Every mix of the things that lengthen a dive. */
function* dives() {
  for (const deepest of [null, 1, 5, 9, 17, 25])
    for (const play of ["5", "8+9"])
      for (const lifted_by of [null, 0])
        for (const collision of [false, true])
          for (const harpoon of [false, true]) {
            const [weights, plays, harpoons] = [
              [deepest, null],
              [play, "-"],
              [harpoon, false],
            ];
            yield { weights, plays, harpoons, lifted_by, collision };
          }
}

const lengths = (fast) =>
  [...dives()].flatMap((dive) =>
    [false, true].map((last) => Object.values(beats(dive, { fast, last })).reduce((a, b) => a + b)),
  );

test("every dive is given its proper time", () => {
  const [shortest, longest] = [Math.min(...lengths(false)), Math.max(...lengths(false))];
  assert.ok(3700 <= shortest && shortest < longest && longest <= 4900, `${shortest}–${longest}`);
  assert.ok(Math.max(...lengths(true)) < 2600);
});
