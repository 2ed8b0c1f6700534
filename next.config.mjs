/** @type {import("next").NextConfig} */
const config = {
  poweredByHeader: false,
  // server/intercept-response.ts does it, for a whole page at once.
  compress: false,
  // `.ci/run` checks the types; checking them again would only slow down a first `npm start`.
  typescript: { ignoreBuildErrors: true },
  // Without a cache, a stray request for an image writes nothing into the package's folder, which may be read-only.
  images: { unoptimized: true, maximumDiskCacheSize: 0 },
  experimental: {
    // Keep in step with MAX_BODY_BYTES in server/body.ts, by which such a request is refused in plain words first.
    serverActions: { bodySizeLimit: "256kb" },
    // One sheet for a page's own modules. The default splits the game page's over further requests.
    cssChunking: { type: "graph", requestCost: 2_000_000 },
  },
};

export default config;
