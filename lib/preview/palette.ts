/** The light theme of app/tokens.css, which a picture cannot read. A test keeps the two in step. */
export const PALETTE = {
  felt: "#17573f",
  "felt-deep": "#0f402e",
  "felt-line": "#4b8a70",
  "on-felt": "#fbf6e9",
  "on-felt-muted": "#c5dfd0",
  paper: "#fffbf1",
  "paper-shade": "#f1ead8",
  "paper-line": "#dcd2ba",
  ink: "#26241e",
  "ink-muted": "#625c4d",
  "ink-link": "#12603f",
  ivory: "#fffdf4",
  "ivory-shade": "#d9cfb4",
  pip: "#1e1c17",
} as const;

export const PLAYER_COLOURS = [
  "#c0392b",
  "#1f66c1",
  "#8440b8",
  "#0b7a85",
  "#bd2f7c",
  "#a85410",
  "#53730f",
  "#55607a",
] as const;
