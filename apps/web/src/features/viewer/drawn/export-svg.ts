import DOMPurify from "dompurify";
import { saveBlob } from "../../hdfs/save-file.ts";

/** A saved SVG opens as a page, where a graph's links and style sheets would work. So they are taken out. */
export function exportSvg(svg: string, name: string): void {
  const cleaned = DOMPurify.sanitize(svg.slice(svg.indexOf("<svg ")), {
    USE_PROFILES: { svg: true },
    FORBID_TAGS: ["style", "image"],
    FORBID_ATTR: ["href", "xlink:href", "style"],
    RETURN_DOM_FRAGMENT: true,
  });
  const text = new XMLSerializer().serializeToString(cleaned.querySelector("svg")!);
  saveBlob(new Blob([text], { type: "image/svg+xml" }), `${name.replace(/\.\w+$/, "")}.svg`);
}
