import { expect, expectAccessible, test } from "./support/fixtures.ts";

test("a link from the command line signs in one browser, once", async ({ page, context, howdah }) => {
  const { pathname, hash } = new URL(await howdah.cli("login-link"));
  const advice = page.getByText("howdah login-link");

  await context.clearCookies();
  await page.goto("/");
  await expect(advice).toBeVisible();
  await expectAccessible(page);

  await page.goto(pathname + hash);
  await expect(page.getByRole("button", { name: "File", exact: true })).toBeVisible();
  expect(page.url()).not.toContain(hash);
  expect(await page.evaluate("isSecureContext")).toBe(false);

  await context.clearCookies();
  await page.goto(pathname + hash);
  await expect(advice).toBeVisible();
});
