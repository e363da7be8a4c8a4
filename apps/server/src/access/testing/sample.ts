import { z } from "zod";
import { type Declaration, isRoute } from "./schema.ts";

type JsonSchema = z.core.JSONSchema.JSONSchema;
export type Fields = Readonly<Record<string, unknown>>;

export interface Sample {
  /** What `ApiClient.request` takes or, for a topic, its `params`. */
  readonly input: Record<string, unknown>;
  /** The given fields that the input has. */
  readonly used: ReadonlySet<string>;
}

/** The least input that a declaration accepts, with the given value in every field of a given name. */
export function sampleOf(declaration: Declaration, fields: Fields): Sample {
  const used = new Set<string>();

  function leastOf(schema: JsonSchema): unknown {
    const [choice] = schema.anyOf ?? schema.oneOf ?? [];
    if (choice) return leastOf(choice);
    if (schema.enum || "const" in schema) return schema.enum?.[0] ?? schema.const;
    if (schema.type === "array") return [leastOf(schema.items as JsonSchema)];
    if (schema.type === "string") return "x";
    if (schema.type === "boolean") return false;
    if (schema.type !== "object") return Math.max(schema.minimum ?? 1, 1);
    const entries = Object.entries(schema.properties ?? {}).flatMap(([name, property]) => {
      if (name in fields) used.add(name);
      else if (!schema.required?.includes(name)) return [];
      return [[name, fields[name] ?? leastOf(property as JsonSchema)]];
    });
    return Object.fromEntries(entries);
  }

  const { params, query, body } = isRoute(declaration)
    ? declaration
    : ({ params: declaration.params } as Fields);
  const parts = Object.entries({ params, query, body }).map(([part, schema]) => [
    part,
    schema instanceof z.ZodType
      ? leastOf(z.toJSONSchema(schema, { io: "input", unrepresentable: "any" }))
      : schema,
  ]);
  return { input: Object.fromEntries(parts), used };
}
