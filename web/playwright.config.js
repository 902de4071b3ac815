import { defineConfig } from "@playwright/test";

// The server's root is this folder, so the tests also show that the page works from a sub-folder.
export default defineConfig({
  testDir: "tests",
  reporter: "line",
  use: {
    baseURL: "http://127.0.0.1:8123/dist/",
    launchOptions: { executablePath: process.env.CHROMIUM },
  },
  webServer: {
    command: "node serve.js . 8123",
    port: 8123,
  },
});
