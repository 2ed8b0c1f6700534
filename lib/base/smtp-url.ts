import { z } from "zod";

export const smtpUrl = z.url({
  protocol: /^smtps?$/,
  error: "must be an address such as smtps://user:password@mail.example.org",
});
