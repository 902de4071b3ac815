import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";

const press = (page, name) => page.getByRole("button", { name, exact: true }).first().click();
const link = (query) => `?${new URLSearchParams(query)}`;

test.beforeEach(({ page, baseURL }) => {
  page.on("pageerror", (error) => expect(error).toBeUndefined());
  page.on("request", (request) => expect(request.url().startsWith(baseURL)).toBe(true));
});

test("the first visit shows a worked example", async ({ page }) => {
  await page.goto("");
  await expect(page.locator("#distance")).toHaveText("3");
  await expect(page.getByText("estimated")).toBeVisible();
  await expect(page.locator("polyline")).toHaveCount(4);
});

test("the eight TopCoder examples", async ({ page }) => {
  await page.goto("?hand=");
  for (const [hand, distance] of [
    ["c2 c3 c5 c5 c5 ww dw mh mh b4 b5 d7 d9", "2"],
    ["dr b3 c1 d1 d4 d8 we dw dw ww dw ww ww", "5"],
    ["c5 c9 c6 c5 c8 c9 c9 c5 c5 c4 c7 c5 c2", "1"],
    ["c9 c9 c6 c9 c8 c9 c9 c5 c5 c4 c7 c5 c2", "1"],
    ["c2 d6 b4 c3 b9 d6 d4 b5 b3 d3 b6 b3 b3", "2"],
    ["ws mh mh mh mh mh mh b1 mh b3 b2 dr ws", "1"],
    ["wn ws ww we dw dr dg mh mh wn ws dr dg", "3"],
    ["b1 b4 b7 c1 c4 c7 d1 d4 d7 wn ws we ww", "9"],
  ]) {
    await page.locator("#hand").fill("");
    await expect(page.locator("#distance")).toHaveText("");
    await page.locator("#hand").fill(`{"${hand.replaceAll(" ", '","')}"}`);
    await expect(page.locator("#distance")).toHaveText(distance);
  }
});

test("tapping and typing stay in step", async ({ page }) => {
  await page.goto("?hand=&rules=riichi");
  await page.getByLabel("Meld", { exact: true }).check();
  for (let copy = 0; copy < 4; copy++) await press(page, "Add 2 of characters");
  await page.getByLabel("Hand", { exact: true }).check();
  for (const card of ["east wind", "3 of characters", "east wind", "1 of characters"]) await press(page, `Add ${card}`);
  await page.getByLabel("Seen", { exact: true }).check();
  await press(page, "Add 9 of dots");
  await expect(page.locator("#hand")).toHaveValue("13m11z [2222m] / 9p");
  await expect(page.locator("#distance")).toHaveText("2");
  await expect(page.getByText("It looks 1 card away")).toBeVisible();
  await page.locator("#hand").fill("c1 c2 c3");
  await press(page, "Take 2 of characters out of the hand");
  await expect(page.locator("#hand")).toHaveValue("c1 c3");
  await press(page, "Deal");
  await expect(page.locator(".rack .tile")).toHaveCount(14);
  await press(page, "Clear");
  await press(page, "Undo");
  await expect(page.locator(".rack .tile")).toHaveCount(14);
});

test("a hand can be played turn by turn with the keyboard, and Back undoes it", async ({ page }) => {
  await page.goto("?hand=239m456p789s11122z&rules=riichi");
  await page.getByRole("button", { name: "Discard 9 of characters" }).press("Enter");
  await expect(page.locator("#hand")).toHaveValue("23m456p789s11122z / 9m");
  await expect(page.getByRole("region", { name: "Distance" })).toBeFocused();
  await press(page, "Draw 4 of characters, 4 left");
  await expect(page.locator("#distance")).toHaveText("0");
  await page.goBack();
  await page.goBack();
  await expect(page.locator("#hand")).toHaveValue("239m456p789s11122z");
});

test("a link holds the position and the rules", async ({ page, context }) => {
  await page.goto("?hand=147m147p147s1234z&rules=unlimited");
  await expect(page.locator("#distance")).toHaveText("9");
  await page.getByRole("combobox").selectOption("mahjong");
  await page.getByText("Switches").click();
  await page.getByLabel("Wild cards").fill("1z");
  await page.getByLabel("nothing connects").check();
  await page.getByLabel("No joker may be a fifth copy").check();
  const shared = await context.newPage();
  await shared.goto(page.url());
  await expect(shared.locator("#distance")).toHaveText("1");
  await expect(shared.getByText("Switches (3 in use)")).toBeVisible();
  await expect(shared.locator(".stands-for, .drawn").first()).toBeVisible();
});

test("a chance for an earlier position never shows", async ({ page }) => {
  await page.goto(link({ hand: "3456m234567p3sjjj", rules: "boxed", without: "9s", draws: 40 }));
  await page.locator("#hand").waitFor();
  await page.evaluate(() => {
    window.shown = new Set();
    const note = () =>
      window.shown.add(`${document.querySelector("#hand").value} ${document.querySelectorAll("polyline").length}`);
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true });
  });
  await page.locator("#hand").fill("1m");
  await page.getByRole("slider").fill("1");
  await expect(page.locator(".legend")).toHaveText("6.6%");
  await expect(page.getByText("exact", { exact: true })).toBeVisible();
  expect(await page.evaluate(() => [...window.shown])).not.toContain("1m 4");
});

test("markup in a link is only text", async ({ page }) => {
  const markup = "<img src=x onerror=\"document.title='broken'\">";
  for (const name of ["hand", "rules", "jokers", "wild", "shapes"]) {
    await page.goto(link({ hand: "1m", rules: "riichi", [name]: markup }));
    await expect(page.locator(".fault:not(:empty)")).toContainText("<");
    await expect(page.locator("img")).toHaveCount(0);
  }
});

test("bad input gets the engine's message and stays as typed", async ({ page }) => {
  await page.goto("");
  await page.locator("#hand").fill("c1 b10");
  await expect(page.locator("#message")).toContainText("`b10` is no card");
  await expect(page.locator("#hand")).toHaveValue("c1 b10");
  await expect(page.locator("#distance")).toHaveText("");
});

for (const width of [360, 1280]) {
  for (const colorScheme of ["light", "dark"]) {
    test(`it fits and is accessible at ${width} px, ${colorScheme}`, async ({ page }) => {
      await page.setViewportSize({ width, height: 740 });
      await page.emulateMedia({ colorScheme });
      for (const hand of ["2346m4579p1s7zj [123s] / 5555m", "147m147p147s1234z", "8z"]) {
        await page.goto(link({ hand, rules: "boxed", wild: "7z" }));
        await page.locator("#hand").waitFor();
        await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
        for (const summary of await page.locator("summary").all()) await summary.click();
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
        expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
      }
    });
  }
}

test("the whole page is under 500 KB compressed", () => {
  const sizes = readdirSync("dist").map((name) => gzipSync(readFileSync(`dist/${name}`)).length);
  expect(sizes.reduce((a, b) => a + b)).toBeLessThan(500_000);
});
