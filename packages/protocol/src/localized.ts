import { z } from "zod";

export const Localized = z.object({ en: z.string(), "zh-TW": z.string() });
export type Localized = z.infer<typeof Localized>;
