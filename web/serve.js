// Serves a folder to this machine only: node serve.js FOLDER PORT

import { context } from "esbuild";

const [servedir, port] = process.argv.slice(2);
await (await context({})).serve({ servedir, host: "127.0.0.1", port: Number(port) });
console.log(`Serving at http://127.0.0.1:${port}`);
