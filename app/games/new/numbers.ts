import type { Option } from "@/app/_ui/choices";

export function numberOptions(least: number, most: number): Option[] {
  return Array.from({ length: most - least + 1 }, (_, index) => String(least + index)).map((value) => ({
    value,
    label: value,
  }));
}
