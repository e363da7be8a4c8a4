import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { Boundary } from "../ui/boundary.tsx";
import { IconButton } from "../ui/button.tsx";
import { Area, MaximizeButton } from "./area.tsx";
import { CommandButton } from "./command-button.tsx";
import type { Panel } from "./feature.ts";
import { KeptView } from "./kept-view.tsx";
import { showBottomPanel, usePanels } from "./panels.ts";
import { Split } from "./split.tsx";
import { t } from "./strings.ts";
import { TabStrip } from "./tab-strip.tsx";

function Actions({ panel }: { panel: Panel }): ReactNode {
  return panel.actions?.map((id) => <CommandButton key={id} id={id} />);
}

function SidePanel({ panel }: { panel: Panel }): ReactNode {
  return (
    <section className="fill side-panel" aria-label={panel.title} data-area>
      <div className="side-panel-header">
        <h2 className="truncate">{panel.title}</h2>
        <span className="grow truncate">{panel.badge && <panel.badge />}</span>
        <Actions panel={panel} />
      </div>
      <div className="fill scroll">
        <Boundary>
          <panel.component />
        </Boundary>
      </div>
    </section>
  );
}

export function SideArea({ panels }: { panels: Panel[] }): ReactNode {
  const panes = panels.map((panel, index) => ({
    id: `side-${panel.id}`,
    size: index === 0 ? 40 : undefined,
    content: <SidePanel panel={panel} />,
  }));
  return <Split orientation="vertical" panes={panes} />;
}

export function BottomArea({ panels }: { panels: Panel[] }): ReactNode {
  const shownId = usePanels((state) => state.bottomPanelId);
  const shown = panels.find(({ id }) => id === shownId) ?? panels[0];
  if (!shown) return null;
  const tabs = panels.map((panel) => ({
    key: panel.id,
    children: (
      <>
        <panel.icon />
        {panel.title}
        {panel.badge && <panel.badge />}
      </>
    ),
  }));
  const actions = (
    <>
      <Actions panel={shown} />
      <MaximizeButton area="bottom" />
      <IconButton
        icon={ChevronDown}
        label={t("hidePanel")}
        onPress={() => usePanels.setState({ isBottomOpen: false })}
      />
    </>
  );
  return (
    <Area area="bottom" className="fill" aria-label={t("bottomPanel")}>
      <TabStrip
        label={t("bottomPanel")}
        tabs={tabs}
        selected={shown.id}
        onSelect={showBottomPanel}
        actions={actions}
      >
        {panels.map((panel) => (
          <KeptView key={panel.id} isShown={panel === shown}>
            <panel.component />
          </KeptView>
        ))}
      </TabStrip>
    </Area>
  );
}
