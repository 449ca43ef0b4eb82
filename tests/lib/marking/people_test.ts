import type { Person } from "../../../lib/marking/folder/class_record.ts";
import { type IdKind, idsIn, rowsOf } from "../../../lib/marking/roster/people.ts";
import { deepEqual } from "../../support/assert.ts";

/** A student is `name|site's id|login`, and a row is `name|site's id|other ids|group`. */
function matched(students: string[], rows: string[], ids: IdKind, members: Person[] = []) {
  const enrolled = students.map((text, at) => {
    const [name, siteId, login] = text.split("|");
    return { id: `${name}-${at}`, name, siteId: siteId || undefined, login };
  });
  const people = rows.map((text) => {
    const [name, siteId, labels, group] = text.split("|");
    return { name, siteId, labels: labels ? labels.split(" ") : [], group };
  });
  return [...rowsOf(enrolled, people, ids, members).values()]
    .map(({ rows, fault }) => fault ?? rows.map((row) => people.indexOf(row)).join());
}

const NO_ROW = "fits no row";
const SHARED = "fits the same row as another student";

Deno.test("an id settles who is who, whatever the names", () => {
  const namesakes = ["Al Bo|2", "Al Bo|1", "Al Bo|3"];
  deepEqual(matched(namesakes, ["Al Bo|1", "Al Bo|2", "Al Bo|4"], "moodle"), ["1", "0", NO_ROW]);
  deepEqual(matched(["Al Bo|007"], ["Al Bo|7|8", "Al Bo|8|#7"], "any"), ["1"]);
  deepEqual(matched(["Al Bo|abo"], ["Al Bo|x|abo", "Cy Di|abo"], "site"), ["1"]);
  deepEqual(matched(["Participant|5"], ["Participant 5|5"], "moodle"), ["0"]);
  deepEqual(matched(["mllerjrg|1"], ["Müller, Jörg|1", "Al Bo|2"], "canvas"), ["0"]);
});

Deno.test("an id that is private to another site, or is a stranger's, matches nobody", () => {
  deepEqual(matched(["Al Bo|1", "Cy Di|2"], ["Cy Di|1|1", "Al Bo|2|2"], "none"), ["1", "0"]);
  deepEqual(matched(["Al Bo|1"], ["Cy Di|9|1"], "any"), [
    'has the id of "Cy Di", but another name',
  ]);
  deepEqual(
    [["canvas", "canvas"], ["canvas", "moodle"], ["d2l", "d2l"], ["d2l", "gradescope"]]
      .map(([site, layout]) => idsIn(site, layout as "d2l")),
    ["canvas", "none", "none", "any"],
  );
});

Deno.test("where the sheet has the class's ids or logins, a namesake with another gets nothing", () => {
  const rows = ["Al Bo||31", "Cy Di||39"];
  deepEqual(matched(["Al Bo|31", "Cy Di|32"], rows, "any"), ["0", NO_ROW]);
  deepEqual(matched(["Al Bo|1-5|31", "Cy Di|2-5|32"], rows, "none"), ["0", NO_ROW]);
  deepEqual(matched(["Al Bo|71", "Cy Di|72"], rows, "any"), ["0", "1"]);
});

Deno.test("a sheet of the marker's may name one student by id, and another by name", () => {
  const rows = ["1||1", "Cy Di", "Ed Fox||3"];
  deepEqual(matched(["boal|1", "Cy Di|2"], rows, "any"), ["0", "1"]);
  deepEqual(matched(["foxed|3"], rows, "any"), ["2"]);
});

Deno.test("a Canvas group is not taken for the member whose name it holds", () => {
  const rows = ["Fox, Ed|1", "Bo, Al|2"];
  for (const group of ["teamred", "edsteam", "foxbo", "foxedandboal"]) {
    deepEqual(matched([`${group}|1`], rows, "canvas"), [
      'has the id of "Fox, Ed", but another name',
    ]);
  }
});

Deno.test("a name that two share, on either side, is nobody's", () => {
  deepEqual(matched(["Al Bo", "al bo"], ["Al Bo"], "none"), [SHARED, SHARED]);
  deepEqual(matched(["Al||x", "Bo||x"], ["Al||x", "Bo||Bo-1"], "none"), [SHARED, "fits 2 rows"]);
  deepEqual(matched(["Al Bo"], ["Al Bo", "Bo, Al"], "none"), ["fits 2 rows"]);
  deepEqual(matched(["José Bo", "Jose Bo"], ["Jose Bo", "José Bo"], "none"), ["1", "0"]);
  deepEqual(matched(["Jose OBo", "Al"], ["José O’Bo", "Al Bo"], "none"), ["0", NO_ROW]);
});

Deno.test("a name settles nothing while an absentee could go by it too", () => {
  const alsoFits = (name: string) => `has work whose name also fits "${name}"`;
  deepEqual(matched(["Jose Bo|1-5"], ["Jose Bo", "José Bo"], "none"), [alsoFits("José Bo")]);
  const rows = ["Al Bo||31", "Al Cy Bo"];
  deepEqual(matched(["Al Bo"], rows, "any"), [alsoFits("Al Cy Bo")]);
  deepEqual(matched(["Al Bo", "Al Cy Bo"], rows, "any"), ["0", "1"]);
  deepEqual(matched(["Al Bo|1-5"], rows, "none"), ["0"]);
  deepEqual(matched(["Al Bo|31"], ["Al Bo||31", "Al Bo||32"], "any"), ["0"]);
});

Deno.test("the order of names is settled once for the class", () => {
  const rows = ["Li Yang", "Bo Ray", "Ann Marie Lee", "Cy Fox"];
  deepEqual(matched(["Yang Li", "Bo Ray"], rows, "none"), [NO_ROW, "1"]);
  deepEqual(matched(["Yang Li"], rows, "none"), [NO_ROW]);
  deepEqual(matched(["Yang, Li", "Bo Ray"], rows, "none"), ["0", "1"]);
  const turned = ["Ray Bo", "Lee Ann Marie", "Fox Cy"];
  deepEqual(matched([...turned, "Li Yang"], rows, "none"), ["1", "2", "3", NO_ROW]);
  deepEqual(matched([...turned, "Li Yang"], [...rows, "Yang Li"], "none"), ["1", "2", "3", "4"]);
  deepEqual(matched(["Ray Bo", "Fox Cy", "Li Yang"], rows, "none"), [NO_ROW, NO_ROW, NO_ROW]);
});

Deno.test("a group has its members' rows, unless one of them is also another's", () => {
  const rows = ["Al Bo|7||Red", "Cy Di|8||Blue", "Ed Fox|9||Red"];
  deepEqual(matched(["Red|8", "Blue|7", "Green|9"], rows, "moodle"), ["0,2", "1", NO_ROW]);
  const copies = ["Red-Al Bo|7", "Red-Ed Fox|9", "Red-Cy Di|8"];
  deepEqual(matched(copies, rows, "moodle"), ["0", "2", NO_ROW]);
  const renamed = { id: "Red", name: "Blue", siteId: "1" };
  const people = ["Red", "Blue"].map((group) => ({ group, labels: [] }));
  deepEqual(rowsOf([renamed], people, "moodle").get(renamed)?.rows, [people[1]]);
  deepEqual(matched(["Red", "Ed Fox", "Cy Di"], rows, "any"), [SHARED, SHARED, "1"]);
  deepEqual(matched(["A 1"], ["Al Bo|||A1", "Cy Di|||a-1"], "any"), ["fits several groups"]);
  const listed = [{ group: "Al Bo-1", name: "31", labels: ["31"] }];
  deepEqual(matched(["Al Bo", "Al Bo"], ["Al Bo||#31", "Al Bo||#32"], "none", listed), [
    "fits 2 rows",
    "0",
  ]);
});
