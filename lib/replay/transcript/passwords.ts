// A transcript never holds a password. It names a variable, as in `# key: $REPRISE_PASSWORD_LOGIN`.

import { basename, extname } from "node:path";
import { UserError } from "../../core/errors.ts";

/** Each password, by the word that stands for it: its variable's name after a `$`. */
export type Passwords = ReadonlyMap<string, string>;

/** A transcript may come from anyone, so it can read no variable with another kind of name. */
const PASSWORD_WORD = /^\$REPRISE_PASSWORD\w*$/;

export function isPasswordWord(word: string): boolean {
  return PASSWORD_WORD.test(word);
}

/** It is named after the transcript, so that a suite can have several. `index` counts from 0. */
export function passwordWordFor(path: string, index: number): string {
  const name = basename(path, extname(path)).toUpperCase().match(/[A-Z\d]+/g) ?? [];
  return ["$REPRISE_PASSWORD", ...name, ...index > 0 ? [index + 1] : []].join("_");
}

export function passwordsFromEnvironment(keys: Iterable<string>): Passwords {
  return new Map(
    [...new Set(keys)].filter(isPasswordWord).map((word) => {
      const name = word.slice(1);
      const password = Deno.env.get(name);
      if (!password) throw new UserError(`it types a password; set ${name} to that password`);
      if (/\p{Cc}/u.test(password)) {
        throw new UserError(`${name} holds a line ending or another control character`);
      }
      return [word, password];
    }),
  );
}

/** An argument or a variable's value, with each password in the place of `${ITS_VARIABLE}`. */
export function withPasswords(text: string, passwords: Passwords): string {
  return text.replace(/\$\{(\w+)\}/g, (whole, name) => passwords.get(`$${name}`) ?? whole);
}
