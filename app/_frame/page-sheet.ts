// Plain CSS, since a module that two pages shared would make Next join all their modules into one sheet.
import "./shell.css";
import "../_ui/charts/chart.css";
import "../_ui/choices.css";
import "../_ui/hero.css";
import "../_ui/lists.css";
import "../_ui/results.css";
import "../_ui/tally.css";

export default function PageSheet(): null {
  return null;
}
