import type { components, paths } from './schema'

/** The API's messages, as answers hold them: `Schemas['Game']`. */
export type Schemas = components['schemas']

/** A message as a request holds it. Any field may be left out, and null clears one. */
export type Input<T> = T extends (infer Item)[]
  ? Input<Item>[]
  : T extends object
    ? { -readonly [Field in keyof T]?: Input<T[Field]> | null }
    : T

export type Method = 'get' | 'post' | 'put' | 'patch' | 'delete'

/** The routes that take a method. */
export type Route<M extends Method> = {
  [R in keyof paths]: paths[R] extends Record<M, object> ? R : never
}[keyof paths]

type Operation<M extends Method, R extends keyof paths> = paths[R][M]

type PathOption<R> = R extends `${string}{${string}` ? { path: Record<PathNames<R>, string> } : { path?: never }
type PathNames<R> = R extends `${string}{${infer Name}}${infer Rest}` ? Name | PathNames<Rest> : never
type Query<Op> = Op extends { parameters: { query?: infer Q } } ? Q : never
type Body<Op> = Op extends { requestBody: { content: { 'application/json': infer B } } } ? Input<B> : never

export type Options<M extends Method, R extends keyof paths> = PathOption<R> & {
  query?: Query<Operation<M, R>>
  body?: Body<Operation<M, R>>
} & Pick<AnyOptions, 'signal' | 'onHeaders'>

/** A call's options, which a route without parameters in its path can do without. */
export type Arguments<M extends Method, R extends keyof paths> = R extends `${string}{${string}`
  ? [options: Options<M, R>]
  : [options?: Options<M, R>]

export type Answer<M extends Method, R extends keyof paths> =
  Operation<M, R> extends { responses: { 200: { content: { 'application/json': infer A } } } } ? A : never

/** One server-sent event of a route. */
export type Event<R extends keyof paths> = Answer<'get', R> extends { result?: infer E } ? E : never

/** What any route's options have in common. */
export interface AnyOptions {
  path?: Record<string, string>
  query?: Record<string, string | number | boolean | string[] | undefined>
  body?: unknown
  signal?: AbortSignal
  /** Gets the headers of an answer that is no refusal. */
  onHeaders?: (headers: Headers) => void
}
