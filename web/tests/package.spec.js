import { expect, test } from "@playwright/test";

test("the package loads itself in a browser, with no bundler", async ({ page }) => {
  await page.goto("./");
  const distance = await page.evaluate(async () => {
    const { Rules } = await import("/js/dist/browser.js");
    return new Rules("riichi", { jokers: 4 }).distance("123m456p789s1122z");
  });
  expect(distance).toBe(1);
});
