/** Everything the product can say no to, by a stable code. The only place that words a refusal. */
const WORDING = {
  "sign-in-needed": "Sign in first.",
  "bad-form": "That form was out of date or incomplete, so nothing changed. Please try again.",
  "not-saved": "That was not saved, because the server could not store it. Please try again in a moment.",
  busy: "The game is changing too fast to fit that in. Nothing changed, so please try again.",

  "name-missing": "Enter a username.",
  "name-too-long": "Use at most 30 characters for your username.",
  "name-invisible": "Your username cannot contain invisible or control characters.",
  "name-punctuation": "Your username needs a letter or digit, and cannot contain a slash, a comma or %.",
  "name-taken": "That username is taken. Choose another.",
  "password-missing": "Enter your password.",
  "password-too-short": "Use at least 8 characters for your password.",
  "password-too-long": "Use at most 256 characters for your password.",
  "wrong-credentials": "That username and password do not match.",
  "too-many-guesses": "Too many wrong passwords. Wait 15 minutes, then try again.",
  "too-many-sign-ups": "Too many accounts were made from your network this hour. Try again later.",

  "wrong-password": "That is not your current password.",
  "account-missing": "Enter your username or mail address.",
  "bad-email": "Enter an address such as name@example.org, or leave the field empty.",
  "no-mail": "This server does not send mail.",
  "bad-link": "That link has expired or was already used.",
  "unknown-push-service": "This server does not send to your browser’s push service.",
  "too-often": "You have done that a lot lately. Try again later.",

  "no-such-game": "There is no game at this address.",
  "no-such-player": "Nobody here has that username.",
  "not-yours": "Only its owner can download that.",
  "bad-player-count": "Choose from 1 to 8 players.",
  "bad-choice": "Choose one of the options shown.",
  "too-many-games": "You have created a lot of games this hour. Try again later.",
  "bad-phrase": "Keep your lucky phrase to one line of at most 100 characters.",
  "game-full": "The last seat is taken. You can still watch.",
  "already-started": "This game has already started.",
  "game-cancelled": "This game was cancelled.",
  "cannot-join": "You cannot join this host’s games.",
  "cannot-invite": "That player does not take your invitations.",
  "too-many-seats": "There are not enough seats for everyone.",
  "not-over": "This game is not over yet.",
  "nobody-to-nudge": "There is nobody to nudge now. A player can be nudged once a day.",
  "not-absent": "You can go on without a player only after they have been idle for 7 days.",
  "message-missing": "Write a message first.",
  "message-too-long": "Keep your message to 280 characters.",
  "talking-too-fast": "That is a lot of messages. Wait a minute, then send this one again.",
  "host-only": "Only the host can do that.",
  "host-cannot-leave": "The host cannot leave. Cancel the game instead.",
  "would-be-rated": "Without a bot this game would be rated, and the others joined one that is not.",
  "no-such-seat": "That player is no longer in this game.",
  "not-seated": "You are not playing in this game.",
  "not-started": "This game has not started yet.",
  "game-over": "This game is over.",
  "not-your-turn": "It is not your turn.",
  "card-closed": "You have no turns left in this game.",
  "stale-move": "The game had already moved on, so that changed nothing. This is the table as it is now.",
  "no-rolls-left": "You have had your three rolls. Choose where to score.",
  "all-held": "You are holding all five dice. Release one to roll it, or choose where to score.",
  "bad-hold": "Those are not dice that you can hold.",
  "roll-first": "Roll the dice first.",
  "unknown-category": "Choose a category on your card.",
  "category-filled": "You have already filled that category. Choose an open one.",
  "joker-elsewhere": "The joker rule does not allow that category for these dice.",
  "hints-off": "This game is played without hints.",
  "confirm-zero": "That scores 0 and you can still roll. Confirm it first.",
} as const;

export type RefusalCode = keyof typeof WORDING;

export interface Refusal {
  readonly refused: RefusalCode;
  /** The form fields at fault, where the refusal is about what was typed. */
  readonly fields?: Readonly<Record<string, RefusalCode>>;
  /** Which of the things typed is at fault, where a field holds several. */
  readonly about?: string;
}

export type Outcome<T> = T | Refusal;

export function refuse(code: RefusalCode, field?: string): Refusal {
  return field === undefined ? { refused: code } : { refused: code, fields: { [field]: code } };
}

export function isRefusal(outcome: unknown): outcome is Refusal {
  return typeof outcome === "object" && outcome !== null && "refused" in outcome;
}

export function isRefusalCode(text: string): text is RefusalCode {
  return Object.hasOwn(WORDING, text);
}

export function wordRefusal(code: RefusalCode): string {
  return WORDING[code];
}
