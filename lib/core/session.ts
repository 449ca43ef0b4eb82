/** A game in progress. It takes commands and gives events, and knows nothing of how they look. */
export interface Session<Command, Event> {
  readonly isOver: boolean;
  apply(command: Command): readonly Event[];
}

/** How a session meets its player: as lines of text, or as a full screen. */
export interface View<Command, Event> {
  /** Waits for the player. What is no command, such as a bad line, it answers by itself. */
  nextCommand(): Promise<Command>;
  show(event: Event): Promise<void> | void;
}

/** The one loop of every game. */
export async function play<Command, Event>(
  session: Session<Command, Event>,
  view: View<Command, Event>,
): Promise<void> {
  while (!session.isOver) {
    for (const event of session.apply(await view.nextCommand())) await view.show(event);
  }
}

/** The same view, except that `first` hears of each event before it is shown. */
export function before<Command, Event>(
  view: View<Command, Event>,
  first: (event: Event) => Promise<void> | void,
): View<Command, Event> {
  return {
    nextCommand: () => view.nextCommand(),
    async show(event) {
      await first(event);
      await view.show(event);
    },
  };
}
