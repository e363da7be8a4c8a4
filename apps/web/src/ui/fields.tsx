import { Check, ChevronDown, Search } from "lucide-react";
import { type ReactNode, useState } from "react";
import * as Aria from "react-aria-components";
import { t } from "./strings.ts";

interface Labelled {
  label: string;
  /** For toolbars: only screen readers get the label. */
  hideLabel?: boolean;
  className?: string;
}

function FieldLabel({ label, hideLabel }: Labelled): ReactNode {
  return <Aria.Label className={hideLabel ? "visually-hidden" : "field-label"}>{label}</Aria.Label>;
}

/** The browser's own words are in its language, not the page's. Only a date's field can hold bad input. */
function errorWords({ validationDetails, validationErrors }: Aria.ValidationResult): string {
  if (validationDetails.badInput) return t("dateAndTime");
  return validationDetails.valueMissing ? t("required") : validationErrors.join(" ");
}

interface TextFieldProps extends Labelled, Omit<Aria.TextFieldProps, "className" | "children"> {
  description?: string;
  placeholder?: string;
  /** Makes it a text area. */
  rows?: number;
  isCode?: boolean;
}

export function TextField({
  label,
  hideLabel,
  className = "",
  description,
  placeholder,
  rows,
  isCode,
  ...props
}: TextFieldProps): ReactNode {
  // An error goes at the first keystroke. Going on blur, it would move the button that is being clicked.
  const [isRetyping, setRetyping] = useState(false);
  const input = {
    className: isCode ? "input mono" : "input",
    placeholder,
    spellCheck: false,
    onInput: () => setRetyping(true),
    onBlur: () => setRetyping(false),
    onInvalid: () => setRetyping(false),
  };
  return (
    <Aria.TextField autoComplete="off" {...props} className={`field ${className}`}>
      <FieldLabel label={label} hideLabel={hideLabel} />
      {rows ? <Aria.TextArea {...input} rows={rows} /> : <Aria.Input {...input} />}
      {description && (
        <Aria.Text slot="description" className="muted small">
          {description}
        </Aria.Text>
      )}
      {!isRetyping && <Aria.FieldError className="text-danger small">{errorWords}</Aria.FieldError>}
    </Aria.TextField>
  );
}

export function SearchField({
  label,
  className = "",
  ...props
}: Labelled & Omit<Aria.SearchFieldProps, "className" | "children">): ReactNode {
  return (
    <Aria.SearchField {...props} aria-label={label} className={`search-field ${className}`}>
      <Search />
      <Aria.Input className="input" placeholder={label} spellCheck={false} />
    </Aria.SearchField>
  );
}

interface Choice<Id> extends Labelled {
  options: readonly { id: Id; label: string }[];
  value: Id | null;
  onChange(id: NoInfer<Id>): void;
  isDisabled?: boolean;
}

export function Select<Id extends string | number>(props: Choice<Id> & { placeholder?: string }): ReactNode {
  const { options, value, onChange, isDisabled, placeholder, className = "" } = props;
  return (
    <Aria.Select
      className={`field ${className}`}
      value={value}
      onChange={(id) => onChange(id as Id)}
      // An empty list does not open, so a press before the options have loaded would be lost.
      isDisabled={isDisabled || options.length === 0}
      placeholder={placeholder}
    >
      <FieldLabel {...props} />
      <Aria.Button className="input select">
        <Aria.SelectValue className="grow truncate">
          {({ selectedText }) => selectedText || placeholder}
        </Aria.SelectValue>
        <ChevronDown />
      </Aria.Button>
      <Aria.Popover className="popover" offset={4}>
        <Aria.ListBox className="menu" items={options}>
          {({ label }) => (
            <Aria.ListBoxItem className="option" textValue={label}>
              {({ isSelected }) => (
                <>
                  <span className="option-icon">{isSelected && <Check />}</span>
                  <span className="truncate">{label}</span>
                </>
              )}
            </Aria.ListBoxItem>
          )}
        </Aria.ListBox>
      </Aria.Popover>
    </Aria.Select>
  );
}

/** A few choices side by side, such as the ways to view a file. */
export function Segmented<Id extends string>({
  label,
  options,
  value,
  onChange,
  isDisabled,
}: Choice<Id>): ReactNode {
  return (
    <Aria.ToggleButtonGroup
      className="segmented"
      aria-label={label}
      isDisabled={isDisabled}
      disallowEmptySelection
      selectedKeys={value === null ? [] : [value]}
      onSelectionChange={([id]) => onChange(id as Id)}
    >
      {options.map((option) => (
        <Aria.ToggleButton key={option.id} id={option.id}>
          {option.label}
        </Aria.ToggleButton>
      ))}
    </Aria.ToggleButtonGroup>
  );
}

export function Checkbox({
  label,
  value,
  onChange,
}: {
  label: string;
  value: boolean;
  onChange(value: boolean): void;
}): ReactNode {
  return (
    <label className="checkbox">
      <input type="checkbox" checked={value} onChange={({ target }) => onChange(target.checked)} />
      {label}
    </label>
  );
}
