import type { MiddlewareHandler } from 'hono';
import type { Desk } from '../app/judging/desk';
import type { Visitor } from '../app/judging/visitor';

/** What every route is given. */
export interface Visit {
  Variables: { visitor: Visitor };
}

/** No script runs but the desk's own, which is in files, and a page reaches nothing but the desk. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  "connect-src 'self'",
  "form-action 'self'",
  "base-uri 'none'",
  "frame-ancestors 'none'",
].join('; ');

const HEADERS = {
  'Content-Security-Policy': POLICY,
  'Cache-Control': 'no-store',
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
};

/** A link in somebody's webmail is opened from another site, so that alone is let in. */
function isFromAnotherSite({ method, headers }: Request): boolean {
  const [origin, site] = [headers.get('origin'), headers.get('sec-fetch-site')];
  if (origin !== null && !(URL.canParse(origin) && new URL(origin).host === headers.get('host'))) return true;
  const isOpeningLink = method === 'GET' && headers.get('sec-fetch-dest') === 'document';
  return site !== null && site !== 'same-origin' && !isOpeningLink;
}

/** The first part of every address is a secret. There is no cookie, which another site or port could ride on. */
export function guard(desk: Desk): MiddlewareHandler<Visit> {
  return async (context, next) => {
    for (const [name, value] of Object.entries(HEADERS)) context.header(name, value);
    if (isFromAnotherSite(context.req.raw)) return context.text('The desk answers only its own pages.', 403);
    const visitor = desk.visitorWith(context.req.path.split('/')[1]);
    if (visitor === undefined)
      return context.text(
        'This link is not one of the desk’s, or has been withdrawn. Ask the instructor for one.',
        401,
      );
    context.set('visitor', visitor);
    desk.catchUp();
    return next();
  };
}
