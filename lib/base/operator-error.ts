/** A problem that whoever runs the server can fix. It is shown as one line, without a stack. */
export class OperatorError extends Error {}
