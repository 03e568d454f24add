import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';

const CODE_LIFE_MS = 15 * 60 * 1000;

const secret = () => randomBytes(32).toString('base64url');
const digest = (text: string) => createHash('sha256').update(text).digest();

/** The server's token, and the one-use codes that a browser trades for it. */
export class ServerCredentials {
  readonly token = secret();
  private readonly codes = new Map<string, number>();

  constructor(private readonly now: () => Date) {}

  isToken(presented: string): boolean {
    return timingSafeEqual(digest(presented), digest(this.token));
  }

  issueCode(): string {
    const now = this.now().getTime();
    for (const [code, expiry] of this.codes) if (expiry <= now) this.codes.delete(code);
    const code = secret();
    this.codes.set(code, now + CODE_LIFE_MS);
    return code;
  }

  redeem(code: string): boolean {
    const expiry = this.codes.get(code) ?? 0;
    this.codes.delete(code);
    return expiry > this.now().getTime();
  }
}

export const parseBearerToken = (authorization: string | undefined): string | undefined =>
  /^Bearer +(\S+)$/i.exec(authorization ?? '')?.[1];

/** The code is in the fragment, which browsers never send or log. */
export const dashboardUnlockLink = (port: number, code: string): string => `http://localhost:${port}/#code=${code}`;
