import type { Exchange } from "./exchange";

export function setSecurityHeaders({ request, response, nonce, scope }: Exchange, isDev: boolean): void {
  const { PUBLIC_URL = "" } = scope.context.settings;
  const isHttps = PUBLIC_URL.startsWith("https:");
  // Next's development tools evaluate code and inject styles of their own.
  const policy = [
    "default-src 'self'",
    `script-src 'self' 'nonce-${nonce}' 'strict-dynamic'${isDev ? " 'unsafe-eval'" : ""}`,
    `style-src 'self' ${isDev ? "'unsafe-inline'" : `'nonce-${nonce}'`}`,
    "img-src 'self' data:",
    "worker-src 'self'",
    "object-src 'none'",
    "base-uri 'none'",
    // Browsers apply this to a form's redirect too, and one sent over plain HTTP is redirected to PUBLIC_URL.
    `form-action 'self'${isHttps ? ` ${PUBLIC_URL}` : ""}`,
    "frame-ancestors 'none'",
  ].join("; ");
  // Next reads the nonce for its scripts from the request.
  request.headers["content-security-policy"] = policy;
  response
    .setHeader("Content-Security-Policy", policy)
    .setHeader("X-Content-Type-Options", "nosniff")
    .setHeader("X-Frame-Options", "DENY")
    // Not no-referrer: browsers then post with `Origin: null`, and every form fails.
    .setHeader("Referrer-Policy", "same-origin")
    .setHeader("Permissions-Policy", "camera=(), microphone=(), geolocation=()");
  if (isHttps)
    response
      .setHeader("Strict-Transport-Security", "max-age=31536000")
      .setHeader("Cross-Origin-Opener-Policy", "same-origin");
}
