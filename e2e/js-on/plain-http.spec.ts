import { expect, test } from "@/harness/browser/fixtures";

const PUBLIC_URL = "https://dice.example";

// A name that browsers do not count as secure, which still leads to the test's own server.
test.use({
  launchOptions: {
    executablePath: process.env.CHROMIUM_PATH,
    args: [
      "--host-resolver-rules=MAP lan.example 127.0.0.1, MAP dice.example ~NOTFOUND",
      "--no-proxy-server",
    ],
  },
});

for (const javaScriptEnabled of [true, false])
  test(`signing up over plain HTTP leads to the public address, with JavaScript ${javaScriptEnabled ? "on" : "off"}`, async ({
    startServer,
    visitor,
  }) => {
    const { url } = await startServer({ PUBLIC_URL });
    const ann = await visitor("Ann", { baseURL: url.replace("127.0.0.1", "lan.example"), javaScriptEnabled });
    await ann.open("/sign-up");
    await ann.page.locator("[name=username]").fill("Ann");
    await ann.page.locator("[name=password]").fill("five dice, one cup");
    const leaving = ann.page.waitForRequest((request) => request.url().startsWith(PUBLIC_URL));
    await ann.page.getByRole("button", { name: "Create account" }).click();
    const request = await leaving;
    expect([request.url(), request.isNavigationRequest()]).toEqual(["https://dice.example/sign-up", true]);
  });
