export function contentSecurityPolicy(nonce: string, isDev: boolean, publicUrl?: string): string {
  // Next's development tools evaluate code and inject styles of their own.
  return [
    "default-src 'self'",
    `script-src 'self' 'nonce-${nonce}' 'strict-dynamic'${isDev ? " 'unsafe-eval'" : ""}`,
    `style-src 'self' ${isDev ? "'unsafe-inline'" : `'nonce-${nonce}'`}`,
    "img-src 'self' data:",
    "worker-src 'self'",
    "object-src 'none'",
    "base-uri 'none'",
    // Browsers apply this to a form's redirect too, and one sent over plain HTTP is led to the public address.
    `form-action 'self'${publicUrl?.startsWith("https:") ? ` ${publicUrl}` : ""}`,
    "frame-ancestors 'none'",
  ].join("; ");
}

export function securityHeaders(isHttps: boolean): Map<string, string> {
  const headers = new Map([
    ["X-Content-Type-Options", "nosniff"],
    ["X-Frame-Options", "DENY"],
    // Not no-referrer: browsers then post with `Origin: null`, and every form fails.
    ["Referrer-Policy", "same-origin"],
    ["Permissions-Policy", "camera=(), microphone=(), geolocation=()"],
  ]);
  if (isHttps)
    headers
      .set("Strict-Transport-Security", "max-age=31536000")
      .set("Cross-Origin-Opener-Policy", "same-origin");
  return headers;
}
