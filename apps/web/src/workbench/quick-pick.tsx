import { type ReactNode, useState } from "react";
import {
  Autocomplete,
  Dialog,
  Input,
  ListBox,
  ListBoxItem,
  Modal,
  ModalOverlay,
  TextField,
} from "react-aria-components";
import type { MenuEntry } from "../ui/menu.tsx";
import { afterFocusReturns, showOverlay } from "../ui/overlays.tsx";
import { t } from "./strings.ts";

/** `keywords` are searched but not shown. */
type Pick = MenuEntry & { keywords?: string };

const MOST_SHOWN = 100;

function QuickPick({
  label,
  entries,
  close,
}: {
  label: string;
  entries: Pick[];
  close(entry?: Pick): void;
}): ReactNode {
  const [search, setSearch] = useState("");
  const words = search.toLowerCase().split(/\s+/);
  const holdsWords = (text: string): boolean => words.every((word) => text.toLowerCase().includes(word));
  const byTitle = entries.filter(({ title }) => holdsWords(title));
  const byKeyword = entries.filter(({ title, keywords = "" }) => holdsWords(`${title} ${keywords}`));
  const found = [...new Set([...byTitle, ...byKeyword])].slice(0, MOST_SHOWN);
  return (
    <ModalOverlay className="backdrop" isOpen isDismissable onOpenChange={() => close()}>
      <Modal className="modal modal-medium">
        <Dialog className="dialog quick-pick" aria-label={label}>
          <Autocomplete inputValue={search} onInputChange={setSearch}>
            <TextField aria-label={label} autoFocus>
              <Input className="input" role="combobox" aria-expanded placeholder={label} />
            </TextField>
            <ListBox
              className="menu scroll"
              aria-label={label}
              items={found}
              renderEmptyState={() => <p className="padded muted">{t("noMatch")}</p>}
            >
              {(entry) => (
                <ListBoxItem className="option" textValue={entry.title} onAction={() => close(entry)}>
                  <span className="option-icon">{entry.icon && <entry.icon />}</span>
                  <span className="grow truncate">{entry.title}</span>
                  {entry.hint && <kbd aria-hidden>{entry.hint}</kbd>}
                </ListBoxItem>
              )}
            </ListBox>
          </Autocomplete>
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}

/** Lets the user search `entries`, and runs the one that they pick. */
export async function quickPick(label: string, entries: Pick[]): Promise<void> {
  const picked = await showOverlay<Pick>((close) => (
    <QuickPick label={label} entries={entries} close={close} />
  ));
  if (picked) afterFocusReturns(picked.run);
}
