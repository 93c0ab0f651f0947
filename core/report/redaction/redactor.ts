import { createHmac, createSecretKey, type KeyObject } from 'node:crypto';
import { MINUTE } from '../../present/format.ts';
import { findIdentifiers, type Identifier } from './identifiers.ts';
import { KnownNames } from './known-names.ts';

export interface RedactionRules {
  /** The case's secret. Without it a pseudonym cannot be matched to a guessed name. */
  key: string;
  /** Official accounts, which keep their names. In lower case. */
  allowed: string[];
  /** The case's accounts, in lower case, one a line. */
  accounts: string;
}

/** A tenth of a degree is about 11 km: a district, where a hundredth could be one farm. */
const POSITION_DECIMALS = 1;
/** About 51 bits, so that no two of ten million accounts are likely to share one. */
const PSEUDONYM_LENGTH = 10;

/** Replaces what identifies people. One case always gives the same pseudonyms. */
export class Redactor {
  private readonly key: KeyObject;
  private readonly allowed: Set<string>;
  private readonly names: KnownNames;

  constructor({ key, allowed, accounts }: RedactionRules) {
    this.key = createSecretKey(key, 'utf8');
    this.allowed = new Set(allowed);
    this.names = new KnownNames(accounts.split('\n').filter((name) => !this.allowed.has(name)));
  }

  /** An account's pseudonym, without the @. */
  account(name: string): string {
    const bare = name.replace(/^@/, '');
    const folded = bare.toLowerCase();
    return this.allowed.has(folded) ? bare : this.pseudonym('anon', folded);
  }

  postId(id: string): string {
    return this.pseudonym('p', id);
  }

  position(degrees: number): number {
    return Number(degrees.toFixed(POSITION_DECIMALS));
  }

  /** To the minute, since a time to the millisecond is most of a Twitter id. */
  time(time: number): number {
    return Math.floor(time / MINUTE) * MINUTE;
  }

  /** Any free text or query, without its accounts, ids, links, contact details and positions. */
  text(text: string): string {
    const names = this.names.find(text).map((span): Identifier => ({ kind: 'name', ...span }));
    // The sort is stable, so of two equal stretches the one known by its form wins.
    const found = [...findIdentifiers(text), ...names].sort(
      (a, b) => a.start - b.start || b.end - a.end,
    );
    let redacted = '';
    let done = 0;
    for (const identifier of found) {
      if (identifier.start >= done) {
        redacted += text.slice(done, identifier.start) + this.replacement(identifier, text);
      }
      done = Math.max(done, identifier.end);
    }
    return redacted + text.slice(done);
  }

  private replacement({ kind, start, end }: Identifier, text: string): string {
    const written = text.slice(start, end);
    switch (kind) {
      case 'account':
        return this.account(written);
      case 'name': {
        // In running text the context may give the word away, and its pseudonym with it.
        const standsAsAccount = written === text || text[start - 1] === '@';
        return standsAsAccount ? this.account(written) : '[account]';
      }
      case 'post':
        return this.postId(written);
      case 'degrees':
        return String(this.position(Number(written)));
      default:
        return `[${kind}]`;
    }
  }

  private pseudonym(prefix: string, value: string): string {
    const digest = createHmac('sha256', this.key).update(`${prefix} ${value}`).digest();
    const digits = digest.readBigUInt64BE().toString(36).padStart(PSEUDONYM_LENGTH, '0');
    return `${prefix}_${digits.slice(-PSEUDONYM_LENGTH)}`;
  }
}
