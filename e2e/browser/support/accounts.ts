import { expect, type Page } from "@playwright/test";

/** Makes a class from the workbench, and leaves its page open. */
export async function makeClass(page: Page, name: string): Promise<void> {
  await page.getByRole("button", { name: "File", exact: true }).click();
  await page.getByRole("menuitem", { name: "Teach a class…" }).click();
  await page.getByLabel("Class name").fill(name);
  await page.getByRole("button", { name: "Create" }).click();
  await expect(page.getByText("No students yet")).toBeVisible();
}

/** Reads the slips that are shown, and closes them. Gives each id's password. */
export async function takePasswords(page: Page): Promise<Record<string, string>> {
  const dialog = page.getByRole("dialog", { name: /^First password/ });
  await expect(dialog).toBeVisible();
  const ids = await dialog.locator("dd:nth-of-type(2)").allTextContents();
  const passwords = await dialog.locator("dd:nth-of-type(3)").allTextContents();
  await dialog.getByRole("button", { name: "Done" }).click();
  return Object.fromEntries(ids.map((id, index) => [id, passwords[index]!]));
}

/** On a class's People tab. Gives each new id's first password. */
export async function pasteRoster(page: Page, roster: string): Promise<Record<string, string>> {
  await page.getByRole("button", { name: "Add students" }).click();
  await page.getByLabel("Paste the roster").fill(roster);
  await page.getByRole("button", { name: /^Add \d+ students?$/ }).click();
  return takePasswords(page);
}

/** On the sign-in page. */
export async function enterPassword(page: Page, id: string, password: string): Promise<void> {
  await page.getByLabel("Id", { exact: true }).fill(id);
  await page.getByLabel("Password", { exact: true }).fill(password);
  await page.getByRole("button", { name: "Sign in", exact: true }).click();
}

export async function expectSignedIn(page: Page, id: string): Promise<void> {
  await expect(page.getByRole("button", { name: `Signed in as ${id}` })).toBeVisible();
}

export const chosenPassword = "only I know this";

/** Signs in with a printed password, and replaces it with `chosenPassword`. */
export async function signInFirstTime(page: Page, id: string, firstPassword: string): Promise<void> {
  await page.goto("/");
  await enterPassword(page, id, firstPassword);
  await page.getByLabel("New password").fill(chosenPassword);
  await page.getByLabel("Repeat it").fill(chosenPassword);
  await page.getByRole("button", { name: "Save and start" }).click();
  await expectSignedIn(page, id);
}
