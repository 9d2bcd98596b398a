import { expect, test } from "vitest";
import { pageAt, route } from "./routing";

const routes = [
  route("/", "home"),
  route("/t/{table}", "table"),
  route("/t/{table}/deals/{deal}", "deal", ({ deal }) => ({ deal: Number(deal) })),
];

test.each([
  ["/", "home", {}],
  ["/t/abc/", "table", { table: "abc" }],
  ["/t/abc/deals", "table", { table: "abc" }],
  ["/t/abc/deals/12/thanks", "deal", { deal: 12 }],
])("%s is the page %s", (path, page, props) => {
  expect(pageAt(routes, path)).toEqual({ page, props });
});

test.each(["/t", "/nothing"])("%s is no page", (path) => {
  expect(pageAt(routes, path)).toBeNull();
});
