import { ApiError } from "../http/api-error.ts";

export const refusals = {
  linkInvalid: () =>
    new ApiError(
      403,
      "sign-in-link-invalid",
      "This link has been used or has expired. Run `howdah login-link` for a new one.",
    ),
  wrongPassword: () => new ApiError(403, "wrong-password", "The id or the password is wrong."),
  wrongCurrentPassword: () => new ApiError(403, "wrong-current-password", "The current password is wrong."),
  passwordIsId: () => new ApiError(400, "password-is-id", "Your id is too easy to guess as a password."),
  passwordUnchanged: () => new ApiError(400, "password-unchanged", "Choose a password that only you know."),
  firstPassword: () => new ApiError(403, "first-password", "Replace the password that you were given first."),
  noClass: () => new ApiError(403, "no-class", "This account is in no class. Join one with its code."),
  idHasAccount: () =>
    new ApiError(409, "id-has-account", "This id has an account already. Give that account's password."),
  idConflict: (name: string) =>
    new ApiError(409, "id-conflict", `The id ${name} belongs to someone elsewhere on this server.`, { name }),
  noSuchAccount: (name: string) =>
    new ApiError(404, "no-such-account", `No other account has the id ${name}.`, { name }),
} as const;
