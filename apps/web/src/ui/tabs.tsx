import type { ReactNode } from "react";
import { Tabs as AriaTabs, Tab, TabList, TabPanel } from "react-aria-components";

interface TabsProps<Id> {
  label: string;
  tabs: { id: Id; title: ReactNode; content: ReactNode }[];
  selected?: Id;
  onSelect?(id: Id): void;
}

/** Fills its parent; the selected tab's content scrolls. */
export function Tabs<Id extends string>({ label, tabs, selected, onSelect }: TabsProps<Id>): ReactNode {
  return (
    <AriaTabs className="fill" selectedKey={selected} onSelectionChange={(id) => onSelect?.(id as Id)}>
      <div className="tab-bar">
        <TabList className="tab-list" aria-label={label}>
          {tabs.map(({ id, title }) => (
            <Tab key={id} id={id} className="tab">
              {title}
            </Tab>
          ))}
        </TabList>
      </div>
      {tabs.map(({ id, content }) => (
        <TabPanel key={id} id={id} className="fill scroll">
          {content}
        </TabPanel>
      ))}
    </AriaTabs>
  );
}
