/** The job setting for how many seconds each attempt lasts at least. */
export const SLOW_MOTION_SETTING = "howdah.slow-motion.seconds";

/** What the switch in a run configuration asks for: long enough to find a task and click on it. */
export const SLOW_MOTION_ARGUMENT = `-D${SLOW_MOTION_SETTING}=8`;

export function isSlowMotion(configuration: Readonly<Record<string, string>>): boolean {
  return Number(configuration[SLOW_MOTION_SETTING]) > 0;
}
