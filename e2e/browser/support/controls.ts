import type { Locator, Page } from "@playwright/test";

/** By its whole name. */
export function button(within: Page | Locator, name: string): Locator {
  return within.getByRole("button", { name, exact: true });
}

export function press(within: Page | Locator, name: string): Promise<void> {
  return button(within, name).click();
}
