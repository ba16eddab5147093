import { svg } from "./dom.js";
import { t } from "./strings.js";

/** A link as the server has encoded it. @param {{size: number, path: string}} qr */
export const qrCode = ({ size, path }) =>
  svg(
    "svg",
    {
      class: "qr",
      viewBox: `0 0 ${size} ${size}`,
      role: "img",
      "aria-label": t("common.invite.qr"),
    },
    svg("rect", { width: size, height: size, fill: "#fff" }),
    svg("path", { d: path, stroke: "#091a2b", "shape-rendering": "crispEdges" }),
  );
