// Writes the API's types from the gateway's OpenAPI file.
import { readFile, writeFile } from 'node:fs/promises'
import openapiTS, { astToString } from 'openapi-typescript'
import converter from 'swagger2openapi'

/** @typedef {{ $ref?: string, format?: string, enum?: string[], 'x-nullable'?: boolean }} Field */
/** @typedef {Field & { properties?: Record<string, Field>, required?: string[] }} Definition */

const source = new URL('../../services/gateway/openapi/flashdraw.swagger.json', import.meta.url)
const target = new URL('../src/shared/api/schema.d.ts', import.meta.url)

/** @type {{ definitions: Record<string, Definition> }} */
const swagger = JSON.parse(await readFile(source, 'utf8'))

/**
 * The gateway writes every field but an unset message, time or `optional` one.
 * @param {Field} field
 */
function isAlwaysSent(field) {
  const isMessage = field.$ref && !swagger.definitions[field.$ref.replace('#/definitions/', '')]?.enum
  return !isMessage && field.format !== 'date-time' && !field['x-nullable']
}

for (const definition of Object.values(swagger.definitions)) {
  const fields = Object.entries(definition.properties ?? {})
  definition.required = fields.filter(([, field]) => isAlwaysSent(field)).map(([name]) => name)
  for (const [, field] of fields) delete field['x-nullable'] // Such a field is left out, never null.
}

const { openapi } = await converter.convertObj(swagger, { patch: true, warnOnly: true })
await writeFile(target, `// Written by \`npm run api\`. Do not edit.\n\n${astToString(await openapiTS(openapi))}`)
