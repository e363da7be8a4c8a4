/** The modules that a program may import, and the declaration file of each. */
export const API_MODULES = { hadoop: "index.d.ts", "hadoop/mapred": "mapred.d.ts" };

export interface ApiMember {
  name: string;
  signature: string;
  /** Markdown. */
  doc: string;
}

export interface ApiEntry extends ApiMember {
  module: string;
  members: ApiMember[];
}
