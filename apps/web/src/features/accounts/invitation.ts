import { joinPagePath } from "@howdah/protocol/accounts";

/** The code in the class's link that opened this page. Read at once, since the workbench rewrites the address. */
export const invitedCode = location.pathname === joinPagePath ? location.hash.slice(1) : undefined;
