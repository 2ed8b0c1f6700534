import { expect, test } from "vitest";
import { leadOf } from "./lead";

test.each([
  [[0, 10, 20, 30], [0, 5, 10, 15], { changes: 0, since: 1 }],
  [[0, 10, 20, 30], [0, 15, 20, 25], { changes: 1, since: 3 }],
  [[0, 10, 20, 30], [0, 5, 25, 30], { changes: 1, since: undefined }],
])("the lead of %j against %j", (first, second, lead) => {
  expect(leadOf([first, second])).toEqual(lead);
});
