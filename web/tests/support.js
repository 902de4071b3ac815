import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";

export { LOG } from "../../js/tests/log.js";
export { expect };

export const DESKTOP = { width: 1280, height: 720 };
export const SMALLEST = { width: 320, height: 568 };

/** The page, as a player handles it. */
class Player {
  constructor(page) {
    this.page = page;
    this.distance = page.locator("#distance");
    this.text = page.locator("#hand");
    this.message = page.locator("#message");
    this.count = page.locator("#count");
    this.rack = page.locator(".rack button");
    this.nextMove = page.locator(".next-move");
  }

  async open(query = {}) {
    await this.page.goto(typeof query === "string" ? query : `?${new URLSearchParams(query)}`);
    await this.page.locator(".app").waitFor();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true }).first();
  }

  async tap(...names) {
    for (const name of names) await this.button(name).tap();
  }

  /** The middle of something, for taps that stay there whatever moves. */
  async spot(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    return [x + width / 2, y + height / 2];
  }

  choose(name) {
    return this.page.getByRole("radio", { name, exact: true }).check();
  }

  tab(name) {
    return this.page.getByRole("tab", { name }).click();
  }

  /** Waits until the address has this value. */
  expectInLink(name, value) {
    return expect(this.page).toHaveURL((url) => url.searchParams.get(name) === value);
  }

  startWorkersWith(script) {
    const body = script + readFileSync("dist/worker.js", "utf8");
    return this.page.route("**/worker.js", (route) => route.fulfill({ contentType: "text/javascript", body }));
  }

  settled() {
    return expect(this.page.locator("[aria-busy=true]")).toHaveCount(0);
  }
}

/** Any uncaught error, or any request to another host, fails the test. */
export const test = base.extend({
  player: async ({ page, baseURL }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error));
    page.on("request", (request) => request.url().startsWith(baseURL) || faults.push(request.url()));
    await use(new Player(page));
    expect(faults).toEqual([]);
  },
});
