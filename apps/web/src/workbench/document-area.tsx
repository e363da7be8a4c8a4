import { X } from "lucide-react";
import { type ComponentProps, memo, type ReactNode, useEffect, useMemo } from "react";
import { Button } from "../ui/button.tsx";
import { Area, MaximizeButton } from "./area.tsx";
import { showScopeMenu } from "./command-scope.tsx";
import { allCommands, toEntry } from "./commands.ts";
import {
  activeUrl,
  closeDocuments,
  type OpenDocument,
  resolveDocument,
  setPlace,
  showDocument,
  shownIn,
  useDocuments,
} from "./documents.ts";
import type { GroupId } from "./feature.ts";
import { KeptView } from "./kept-view.tsx";
import { spread } from "./panels.ts";
import { Split } from "./split.tsx";
import { t } from "./strings.ts";
import { TabStrip } from "./tab-strip.tsx";

function tabProps({ url }: OpenDocument): ComponentProps<"div"> & { key: string } {
  const { kind, params } = resolveDocument(url)!;
  const close = (): void => closeDocuments((other) => other === url);
  return {
    key: url,
    title: params.path,
    onAuxClick: ({ button }) => button === 1 && close(),
    onKeyDown: ({ key }) => key === "Delete" && close(),
    onContextMenu: (event) => showScopeMenu(event, "tab", [{ id: url }]),
    children: (
      <>
        <kind.icon />
        <span className="truncate">{kind.title(params)}</span>
        {kind.badge && <kind.badge params={params} />}
        {/* For the pointer only: a tab may hold no control, and the keyboard has Delete. */}
        <X
          className="tab-close"
          onClick={(event) => {
            event.stopPropagation();
            close();
          }}
        />
      </>
    ),
  };
}

const DocumentView = memo(({ tab, isVisible }: { tab: OpenDocument; isVisible: boolean }): ReactNode => {
  const { kind, params } = useMemo(() => resolveDocument(tab.url)!, [tab.url]);
  useEffect(() => {
    // After a reload, it may be in front without being what the address names.
    if (kind.standsAlone && isVisible && activeUrl() === tab.url) return spread(tab.group);
  }, [kind, tab.url, tab.group, tab.query, isVisible]);
  return (
    <KeptView isShown={isVisible}>
      <kind.component
        params={params}
        query={tab.query}
        place={tab.place ?? {}}
        setPlace={(place) => setPlace(tab.url, place)}
        takesFocus={tab.takesFocus}
        isVisible={isVisible}
      />
    </KeptView>
  );
});

function DocumentGroup({ group }: { group: GroupId }): ReactNode {
  const state = useDocuments();
  const tabs = state.tabs.filter((tab) => tab.group === group);
  const shown = shownIn(state, group);
  if (!shown) return <Welcome />;
  const label = t(`${group}Group`);
  const activate = (): unknown => state.activeGroup === group || showDocument(shown);
  return (
    <Area
      area={group}
      className="fill document-group"
      aria-label={label}
      data-active={state.activeGroup === group}
      onFocus={activate}
      onPointerDown={activate}
    >
      <TabStrip
        label={label}
        tabs={tabs.map(tabProps)}
        selected={shown}
        onSelect={showDocument}
        actions={<MaximizeButton area={group} />}
      >
        {tabs.map((tab) => (
          <DocumentView key={tab.url} tab={tab} isVisible={tab.url === shown} />
        ))}
      </TabStrip>
    </Area>
  );
}

function Welcome(): ReactNode {
  const entries = allCommands()
    .filter(({ menus }) => menus?.includes("help"))
    .map((command) => toEntry(command));
  return (
    <div className="empty-state welcome scroll">
      <img src="/howdah.svg" alt="" />
      <strong>{t("nothingOpen")}</strong>
      {t("nothingOpenHint")}
      {entries.map(({ id, title, icon, hint, run }) => (
        <Button key={id} variant="quiet" icon={icon} onPress={run}>
          <span className="grow">{title}</span>
          <kbd>{hint}</kbd>
        </Button>
      ))}
    </div>
  );
}

function useHasTabs(group: GroupId): boolean {
  return useDocuments((state) => shownIn(state, group) !== undefined);
}

/** An open guide stands beside all of `children`, at their full height. */
export function WithGuide({ children }: { children: ReactNode }): ReactNode {
  const work = { id: "work", content: children };
  const guide = { id: "guide", size: 30, content: <DocumentGroup group="guide" /> };
  return <Split orientation="horizontal" panes={useHasTabs("guide") ? [work, guide] : [work]} />;
}

export function DocumentArea(): ReactNode {
  const hasMain = useHasTabs("main");
  const hasSide = useHasTabs("side");
  const main = { id: "main-documents", content: <DocumentGroup group="main" /> };
  const side = { id: "side-documents", content: <DocumentGroup group="side" /> };
  const panes = !hasSide ? [main] : hasMain ? [main, { ...side, size: 37 }] : [side];
  return <Split orientation="horizontal" panes={panes} />;
}
