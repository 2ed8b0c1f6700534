/** A problem with the database that whoever runs the server can fix. It is shown as one line, without a stack. */
export class StorageError extends Error {}
