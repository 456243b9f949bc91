// @ts-check
// The QR code by which a phone comes in.
/** @import { Invitations } from "./types.d.ts" */
import { fill, h } from "../dom.js";
import { t } from "../words.js";
import { send } from "./api.js";

/** A computer on several networks has several addresses, of which the phones may reach only one. */
export function invitation(help = t("lobby.scan_help")) {
  const element = h("div.invitation");
  /** @type {(all: Invitations["invitations"], place: number) => void} */
  const show = (all, place) => {
    const { address, code } = all[place];
    const other = h("button.link", { onclick: () => show(all, (place + 1) % all.length) }, t("lobby.other_address"));
    const link = h("a", { href: address, target: "_blank" }, address);
    fill(element, h("img", { src: code, alt: t("lobby.scan") }), h("p", help), link, all.length > 1 && other);
  };
  send("api/invitations").then((given) => given?.invitations.length && show(given.invitations, 0));
  return element;
}
