import { accountTopic } from "@howdah/protocol/accounts";
import { useSession } from "../../api/session.ts";
import { subscribe } from "../../api/socket.ts";
import type { Feature } from "../../workbench/feature.ts";
import { AccountMenu } from "./account-menu.tsx";
import { accountCommands, askToJoin } from "./commands.tsx";
import { errors } from "./errors.ts";
import { invitedCode } from "./invitation.ts";

export const accounts: Feature = {
  status: [{ place: "end", component: AccountMenu }],
  commands: accountCommands,
  errors,
  start() {
    subscribe(accountTopic, { params: () => ({}), onEvent: (user) => useSession.setState({ user }) });
    if (invitedCode !== undefined) void askToJoin(invitedCode);
  },
};
