/** A request that failed. Its `message` is fit to show, and docs/app.md lists each `kind`. */
export class ApiError extends Error {
  constructor({ kind, message, field = null }) {
    super(message);
    this.name = "ApiError";
    this.kind = kind;
    this.field = field;
  }
}
