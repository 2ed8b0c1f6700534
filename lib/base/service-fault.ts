/**
 * A mail server, push service or chat service did not take a message, through no fault of the job that sent it.
 * Its words are fit for the log: they hold no secret and no mail address.
 */
export class ServiceFault extends Error {}
