import { openDataFolder } from "@howdah/storage";
import { lastServerUrl, makeOwnerLink } from "../accounts/sign-in-link.ts";
import type { Invocation } from "./command.ts";
import { parseOptions } from "./options.ts";
import { defaultPort } from "./usage.ts";

export async function loginLinkCommand({ dataPath, args }: Invocation): Promise<number> {
  parseOptions(args, {});
  const folder = openDataFolder(dataPath);
  try {
    console.log(await makeOwnerLink(folder, lastServerUrl(folder) ?? `http://127.0.0.1:${defaultPort}`));
    return 0;
  } finally {
    await folder.close();
  }
}
