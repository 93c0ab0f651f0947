import { Hono, type MiddlewareHandler } from 'hono';
import { validator } from 'hono/validator';
import type { z } from 'zod';
import { Refusal } from '../errors.ts';
import type { Session } from './session.ts';

export interface ApiEnv {
  Variables: { session: Session };
}

/** The start of a feature's chain of routes. Handlers find the session in `c.var.session`. */
export function routes(): Hono<ApiEnv> {
  return new Hono<ApiEnv>();
}

type Checked<Schema extends z.ZodType> = MiddlewareHandler<
  ApiEnv,
  string,
  { in: { json: z.input<Schema> }; out: { json: z.output<Schema> } }
>;

/** Checks a JSON body, which the handler then reads with `c.req.valid('json')`. */
export function body<Schema extends z.ZodType>(schema: Schema): Checked<Schema> {
  return validator('json', (value) => {
    const parsed = schema.safeParse(value);
    if (parsed.success) return parsed.data;
    const [{ path, message }] = parsed.error.issues;
    throw new Refusal(path.length > 0 ? `${path.join('.')}: ${message}` : message);
  }) as Checked<Schema>;
}
