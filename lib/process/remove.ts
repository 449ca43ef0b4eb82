const TRIES = 20;

function unlock(folder: string): void {
  Deno.chmodSync(folder, 0o700);
  for (const { name, isDirectory } of Deno.readDirSync(folder)) {
    if (isDirectory) unlock(`${folder}/${name}`);
  }
}

/**
 * Removes a folder that a program had. It may have locked parts of it, and a child of it may go on
 * writing for a moment as it dies. What still cannot be removed is left: it is no reason to fail.
 */
export async function removeFolder(folder: string): Promise<void> {
  for (let tries = 0; tries < TRIES; tries++) {
    try {
      if (tries > 0 && Deno.lstatSync(folder).isDirectory) unlock(folder);
      return Deno.removeSync(folder, { recursive: true });
    } catch {
      const isLeft = await Deno.lstat(folder).then(() => true, () => false);
      if (!isLeft) return;
      await new Promise((resolve) => setTimeout(resolve, tries));
    }
  }
}
