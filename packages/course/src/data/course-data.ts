import { forumData } from "./forum-posts.ts";
import { linkData } from "./links.ts";
import { logData } from "./logs.ts";
import { proseData } from "./prose.ts";
import { shopData } from "./shop.ts";
import { snortData } from "./snort-log.ts";
import { weatherData } from "./weather.ts";

/** The labs' made-up inputs, by their paths in `content/labs`. They are committed, so that a lab is a plain folder. */
export const courseData: Record<string, string> = {
  ...logData,
  ...proseData,
  ...weatherData,
  ...shopData,
  ...linkData,
  ...snortData,
  ...forumData,
};
