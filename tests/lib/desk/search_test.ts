import { matcher } from "../../../lib/desk/browser/search.js";
import { deepEqual } from "../../support/assert.ts";

const FOUND = {
  "Œdipe Roi": ["oedipe", "œdipe", "roi, oe"],
  "Æsa Þórsdóttir": ["aesa", "thorsdottir"],
  "Kaʻiulani": ["kaiulani", "ka'iulani"],
  "Ann O’Connor": ["O'Connor", "connor ann"],
  "Łukasz Đorđević": ["lukasz", "dordevic"],
  "Jürgen Weiß": ["jurgen", "juergen", "weiss"],
  "Søren Işık": ["soren", "soeren", "isik"],
  "王小明": ["小明"],
};

Deno.test("a name is found as it is typed on a plain keyboard, and no other is", () => {
  for (const [name, queries] of Object.entries(FOUND)) {
    for (const query of queries) deepEqual(Object.keys(FOUND).filter(matcher(query)), [name]);
  }
});
