import { UserRound } from "lucide-react";
import type { ReactNode } from "react";
import { useSession } from "../../api/session.ts";
import { Button } from "../../ui/button.tsx";
import { DropdownMenu } from "../../ui/menu.tsx";
import { menuEntries } from "../../workbench/commands.ts";
import { personLabel } from "../classes/person-name.tsx";
import { t } from "./strings.ts";

export function AccountMenu(): ReactNode {
  const name = useSession(({ user }) => personLabel(user!));
  return (
    <DropdownMenu entries={() => menuEntries("account")}>
      <Button variant="quiet" icon={UserRound} aria-label={t("signedInAs", { name })}>
        {name}
      </Button>
    </DropdownMenu>
  );
}
