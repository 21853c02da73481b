// The code that a phone scans, shown while the viewer listens for its pictures.

import { button, fill, h, menu } from "../../ui/widget.js";

/** @param {import("../../ui/widget.js").Page} page */
export function phonePanel({ model, act, watch }) {
  const panel = h("details.wb-panel.wb-viewer-phone");

  watch("_phone", () => {
    const { url, code, notice, host, hosts } = model.get("_phone");
    [panel.hidden, panel.open] = [!url, true];
    if (!url) return fill(panel);
    const networks = menu(
      "Network",
      hosts.map((each) => [each, each]),
      (host) => act("phone", { host }),
    );
    networks.input.value = host;
    const about = h(
      "div.wb-stack.wb-grow",
      h("div", "Scan the code with your phone's camera, on the same Wi-Fi. Its pictures then appear here."),
      h("code", url),
      h("div.wb-faint", notice),
      h(
        "div.wb-row",
        button("Stop listening", () => act("stop_phone")),
        button("New address", () => act("phone", { host, renew: true }), { title: "The old one stops working" }),
        hosts.length > 1 && networks,
      ),
    );
    const picture = h("div.wb-viewer-code", { role: "img", "aria-label": "QR code of the address" });
    picture.innerHTML = code;
    fill(panel, h("summary", "Listening for pictures from your phone"), h("div.wb-row", picture, about));
  });
  return panel;
}
