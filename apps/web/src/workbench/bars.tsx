import { Languages, Menu, SunMoon, WifiOff } from "lucide-react";
import { type ComponentType, type ReactNode, Suspense } from "react";
import { useConnection } from "../api/socket.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { DropdownMenu, type MenuEntry } from "../ui/menu.tsx";
import { CommandButton } from "./command-button.tsx";
import { menuEntries } from "./commands.ts";
import { t } from "./strings.ts";

type Placed = { place: string; component: ComponentType }[];

const MENUS = ["file", "edit", "view", "run", "help"] as const;

function Items({ items, place }: { items: Placed; place: string }): ReactNode {
  return items.map(
    (item, index) =>
      item.place === place && (
        <Suspense key={index}>
          <item.component />
        </Suspense>
      ),
  );
}

function viewEntries(...groups: string[]): MenuEntry[] {
  return menuEntries("view").filter(({ group = "" }) => groups.includes(group));
}

function everyMenuEntry(): MenuEntry[] {
  return MENUS.flatMap((menu) =>
    menuEntries(menu).map((entry) => ({ ...entry, id: `${menu}.${entry.id}`, group: menu })),
  );
}

export function TitleBar({ items }: { items: Placed }): ReactNode {
  return (
    <header className="title-bar" data-area>
      <div className="title-bar-start">
        <h1>
          <img src="/howdah.svg" alt="Howdah" />
        </h1>
        <nav className="wide-only" aria-label={t("menus")}>
          {MENUS.filter((menu) => menuEntries(menu).length > 0).map((menu) => (
            <DropdownMenu key={menu} entries={() => menuEntries(menu)}>
              <Button variant="quiet">{t(menu)}</Button>
            </DropdownMenu>
          ))}
        </nav>
        <div className="narrow-only">
          <DropdownMenu entries={everyMenuEntry}>
            <IconButton icon={Menu} label={t("menus")} />
          </DropdownMenu>
        </div>
        <Items items={items} place="start" />
      </div>
      <div className="title-bar-center">
        <Items items={items} place="center" />
      </div>
      <div className="title-bar-end wide-only">
        <CommandButton id="view.palette" />
        <DropdownMenu entries={() => viewEntries("theme")}>
          <IconButton icon={SunMoon} label={t("appearance")} />
        </DropdownMenu>
        <DropdownMenu entries={() => viewEntries("language")}>
          <IconButton icon={Languages} label={t("language")} />
        </DropdownMenu>
      </div>
    </header>
  );
}

export function StatusBar({ items }: { items: Placed }): ReactNode {
  const isLost = useConnection() === "lost";
  return (
    <footer className="status-bar">
      <CommandButton id="view.sidebar" />
      <CommandButton id="view.bottom-panel" />
      <Items items={items} place="start" />
      <span className="grow" role="status">
        {isLost && (
          <span className="status-item text-warning">
            <WifiOff /> {t("connectionLost")}
          </span>
        )}
      </span>
      <Items items={items} place="end" />
    </footer>
  );
}
