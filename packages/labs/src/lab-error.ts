/** What is wrong with a lab, for its author. It may quote the solution and hidden inputs. */
export class LabError extends Error {
  override readonly name = "LabError";
}
