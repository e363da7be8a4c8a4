import { DomUtils, parseDocument } from "htmlparser2";
import { ApiError } from "../http/api-error.ts";

export interface SiteFile {
  readonly name: string;
  readonly text: string;
}

/** Hadoop's own limit, which ends a cycle. */
const MAX_SUBSTITUTIONS = 20;

/** The properties of a cluster's configuration files, read as Hadoop's `Configuration` reads them. */
export class SiteProperties {
  private readonly values = new Map<string, string>();
  private readonly finals = new Set<string>();

  add({ name: file, text }: SiteFile): void {
    const { children } = parseDocument(text, { xmlMode: true, withEndIndices: true });
    const root = DomUtils.findOne(() => true, children, false);
    // The parser forgives a file that was cut short, and closes its elements by itself.
    const ending = text.slice(0, (root?.endIndex ?? 0) + 1).trimEnd();
    const isWhole = root?.children.length === 0 || /<\/configuration\s*>?$/.test(ending);
    if (root?.name !== "configuration" || !isWhole) {
      const message = `${file} is not a whole Hadoop configuration file in UTF-8, from <configuration> to </configuration>.`;
      throw new ApiError(422, "site-file-invalid", message, { file });
    }
    if (children.filter(DomUtils.isTag).length > 1) {
      const message = `${file} has settings after its first </configuration>, which Hadoop refuses too. Move them inside.`;
      throw new ApiError(422, "site-file-outside", message, { file });
    }
    if (DomUtils.findOne(({ name }) => /(^|:)include$/.test(name), root.children)) {
      const message = `${file} includes another file. Remove the include, and give that file as well.`;
      throw new ApiError(422, "site-file-includes", message, { file });
    }
    for (const property of DomUtils.getElementsByTagName("property", root)) {
      const field = (name: string): string | undefined => {
        const [element] = DomUtils.getElementsByTagName(name, property.children, false);
        return (element ? DomUtils.textContent(element) : property.attribs[name])?.trim() || undefined;
      };
      const [name, value] = [field("name"), field("value")];
      if (name === undefined || this.finals.has(name)) continue;
      if (value !== undefined) this.values.set(name, value);
      if (field("final") === "true") this.finals.add(name);
    }
  }

  /** With `${other.property}` filled in, where the files set it. */
  get(name: string): string | undefined {
    let value = this.values.get(name);
    for (let count = 0; value !== undefined && count < MAX_SUBSTITUTIONS; count++) {
      const used = [...value.matchAll(/\$\{([^${}\s]+)\}/g)].find(([, other]) => this.values.has(other!));
      if (!used) break;
      value = value.replace(used[0], () => this.values.get(used[1]!)!);
    }
    return value;
  }

  list(name: string): string[] {
    return this.get(name)?.match(/[^,\s]+/g) ?? [];
  }
}
