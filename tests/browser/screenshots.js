// Pictures of every screen: `node tests/browser/screenshots.js FOLDER [SCENE]`.

import { join } from "node:path";
import { scenes } from "./scenes.js";
import { SIZES, TestBrowser } from "./support.js";

const [folder, only] = process.argv.slice(2);

function sizesFor(page) {
  const { pathname } = new URL(page.url());
  if (pathname === "/display") return ["tv"];
  return pathname === "/host" ? ["phone", "sideways", "laptop"] : ["phone", "sideways"];
}

for (const [scene, play] of Object.entries(scenes)) {
  if (only && scene !== only) continue;
  const room = await TestBrowser.open();
  room.pretendToBeOnWifi();
  const shoot = async (name, page) => {
    const usual = page.viewportSize();
    for (const size of sizesFor(page)) {
      await page.setViewportSize(SIZES[size]);
      await page.waitForTimeout(150);
      await page.screenshot({
        path: join(folder, `${scene}-${name}-${size}.png`.replaceAll(" ", "-")),
      });
    }
    await page.setViewportSize(usual);
  };
  await play(room, shoot).finally(() => room.close());
}
