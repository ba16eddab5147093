import { noise, tone } from "#kit";

/** Struck metal: partials that are not harmonics. @param {number} pitch @param {number} duration @param {number} delay */
function strike(pitch, duration, delay) {
  for (const [nth, ratio] of [1, 2.01, 2.76, 4.1].entries()) {
    const fading = { duration: duration / (1 + nth / 2), volume: 0.16 / (nth + 1) };
    tone({ frequency: pitch * ratio, delay, ...fading });
  }
}

/** @param {number[]} notes @param {number} gap @param {number} delay */
function tune(notes, gap, delay) {
  for (const [nth, frequency] of notes.entries()) {
    tone({ type: "triangle", frequency, duration: 3 * gap, delay: delay + nth * gap });
  }
}

/** Each takes a delay in seconds. */
export const sounds = {
  /** Heavier weights sound lower. @param {number} weight */
  pick: (weight) => tone({ type: "triangle", frequency: 620 - 42 * weight, duration: 0.09 }),
  ting: (delay = 0) => strike(1180, 0.35, delay),
  splash: (delay = 0) => noise({ frequency: 3200, to: 260, duration: 0.6, delay }),
  stop: (delay = 0) => tone({ frequency: 260, to: 150, duration: 0.12, delay }),
  thud: (delay = 0) => tone({ frequency: 150, to: 50, duration: 0.25, volume: 0.35, delay }),
  reveal: (delay = 0) => tone({ frequency: 420, to: 900, duration: 0.12, delay }),
  clang: (delay = 0) => strike(310, 0.6, delay),
  spear: (delay = 0) => noise({ type: "bandpass", frequency: 2400, to: 300, volume: 0.5, delay }),
  snap: (delay = 0) => noise({ type: "highpass", duration: 0.09, volume: 0.4, delay }),
  aboard: (delay = 0) => tune([523, 784], 0.07, delay),
  won: (delay = 0) => tune([523, 659, 784, 1047], 0.13, delay),
  lost: (delay = 0) => tune([392, 330, 262], 0.18, delay),
  bell(delay = 0) {
    for (const later of [0, 0.32]) strike(740, 1.3, delay + later);
  },
  haul(delay = 0) {
    for (let click = 0; click < 7; click++) {
      noise({ type: "bandpass", frequency: 1500, duration: 0.04, delay: delay + click * 0.08 });
    }
  },
};
