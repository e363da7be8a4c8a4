const FLIGHT_MS = 550;
const STAGGER_MS = 45;
const MAX_STAGGER_MS = 400;

/** Moves the records that a step brings from those that they were made of, and keeps them in view. */
export function flyIn(picture: HTMLElement): void {
  const arrivals = [...picture.querySelectorAll<HTMLElement>("[data-sources]")];
  (arrivals[0] ?? picture.querySelector("[data-current]"))?.scrollIntoView({
    block: "nearest",
    inline: "nearest",
  });
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const flights = arrivals.map((item) => {
    const to = item.getBoundingClientRect();
    const from =
      picture.querySelector(`[data-item="${item.dataset.sources}"]`)?.getBoundingClientRect() ?? to;
    return { item, translate: `${from.left - to.left}px ${from.top - to.top}px` };
  });
  for (const [index, { item, translate }] of flights.entries()) {
    item.animate(
      [
        { translate, opacity: 0.4, zIndex: 2 },
        { translate: "0 0", opacity: 1, zIndex: 2 },
      ],
      {
        duration: FLIGHT_MS,
        delay: Math.min(MAX_STAGGER_MS, index * STAGGER_MS),
        easing: "ease-in-out",
        fill: "backwards",
      },
    );
  }
}
