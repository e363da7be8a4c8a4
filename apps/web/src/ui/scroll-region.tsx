import type { ComponentProps, ReactNode } from "react";

/** A named part of the page that scrolls. It is a stop for Tab, so that the keyboard can scroll it too. */
export function ScrollRegion({
  label,
  className = "",
  ...props
}: ComponentProps<"section"> & { label: string }): ReactNode {
  // biome-ignore lint/a11y/noNoninteractiveTabindex: see above
  return <section {...props} className={`scroll ${className}`} aria-label={label} tabIndex={0} />;
}
