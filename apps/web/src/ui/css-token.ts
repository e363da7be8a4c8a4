/** A value of tokens.css, for what is not styled by CSS: the editor and the terminal. */
export function cssToken(name: string): string {
  const value = getComputedStyle(document.documentElement).getPropertyValue(name).trim();
  // The build shortens #ffffff to #fff, which Monaco refuses.
  return /^#\w{3,4}$/.test(value) ? value.replace(/\w/g, "$&$&") : value;
}
