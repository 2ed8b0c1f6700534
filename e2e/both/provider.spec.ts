import { expect, test as base } from "@/harness/browser/fixtures";
import { Player } from "@/harness/browser/player";
import { PASSWORD } from "@/harness/http-player";
import { startIdentityProvider } from "@/harness/services/identity-provider";

const test = base.extend({
  provider: async ({ startServer }, use) => {
    const provider = await startIdentityProvider();
    const server = await startServer(provider.settings);
    provider.register(server.url);
    await use({ ...provider, server, options: { baseURL: server.url } });
    provider.close();
  },
});

async function giveLogin({ page }: Player, login: string) {
  await page.locator("[name=login]").fill(login);
  await page.locator("[name=password]").fill("anything");
  await page.getByRole("button", { name: "Sign-in" }).click();
}

async function logIn(player: Player, login: string) {
  await giveLogin(player, login);
  await player.page.getByRole("button", { name: "Continue" }).click();
}

test("a first sign-in picks a username and goes on, the next needs none, and the only way in stays", async ({
  visitor,
  provider,
}) => {
  const ann = await visitor("Ann", provider.options);
  await ann.open("/games/new");
  await ann.follow("Sign in");
  await ann.link("Sign in with Family ID").click();
  await logIn(ann, "ann.smith");
  await expect(ann.page.getByLabel("Username")).toHaveValue("ann.smith");
  await ann.hydrated();
  await ann.page.getByLabel("Username").fill(ann.name);
  await ann.button("Create account").click();
  await expect(ann.heading).toHaveText("New game");

  await ann.open("/settings");
  await ann.button("Unlink Family ID").click();
  await expect(ann.alert).toHaveText("That is your only way to sign in. Set a password first.");
  await ann.button("Sign out").click();
  await ann.follow("Sign in");
  await ann.link("Sign in with Family ID").click();
  await expect(ann.page.getByText(`Hello, ${ann.name}`)).toBeVisible();

  const sameAddress = await visitor("Bob", provider.options);
  await sameAddress.open("/sign-in");
  await sameAddress.link("Sign in with Family ID").click();
  await logIn(sameAddress, "bob.smith");
  await expect(sameAddress.heading).toHaveText("Pick a username");
});

test("a player links and unlinks in the settings", async ({ player, provider }) => {
  const ann = await player("Ann", provider.options);
  await ann.open("/settings");
  await ann.link("Link Family ID").click();
  await logIn(ann, "ann.smith");
  await ann.hydrated();
  await ann.page.getByLabel("Current password").fill(PASSWORD);
  await ann.button("Link Family ID").click();
  await expect(ann.page.getByText("You can sign in with Family ID.")).toBeVisible();
  await ann.button("Unlink Family ID").click();
  await expect(ann.page.getByText("Unlinked.")).toBeVisible();
  await ann.link("Link Family ID").click();
  // The provider's own session is not enough for someone who is signed in here.
  await giveLogin(ann, "ann.smith");
  await expect(ann.heading).toHaveText("Link Family ID");
});

test("a refusal, a wrong state and a provider that is down each get a sentence, and sign nobody in", async ({
  visitor,
  provider,
}) => {
  const ann = await visitor("Ann", provider.options);
  await ann.open("/sign-in?next=/rules");
  await ann.link("Sign in with Family ID").click();
  await ann.link("[ Cancel ]").click();
  await expect(ann.alert).toHaveText("The sign-in service did not sign you in. Nothing changed.");
  await expect(ann.page.locator("[name=next]")).toHaveValue("/rules");

  const begun = await ann.page.request.get("/sign-in/provider", { maxRedirects: 0 });
  const forged = new URL(begun.headers().location);
  forged.searchParams.set("state", "of another browser");
  await ann.page.goto(forged.href);
  await logIn(ann, "ann.smith");
  await expect(ann.alert).toContainText("began in another browser");

  provider.close();
  await ann.link("Sign in with Family ID").click();
  await expect(ann.alert).toContainText("The sign-in service did not answer");
  await expect(ann.button("Sign in")).toBeVisible();
  expect(provider.server.output).toContain("signing in through OIDC_ISSUER failed");
});
