// What the page and its worker tell each other.

/** The folder of saves, by file name. */
export type Saves = Record<string, Uint8Array>;

/** Notes, each a pitch in Hz or 0 for a rest, and a length in ms. */
export type Tune = [number, number][];

/** What one tick of the firmware did. */
export interface News {
  waitMs: number;
  hasDrawn: boolean;
  hasSaved: boolean;
  isTurned: boolean;
  tune: Tune | null;
  said: string[];
  /** These come once the screen is still: all its text, and perhaps the last challenge's number and line. */
  screen?: string[];
  result?: [number, string] | null;
}

export type ToWorker =
  | { kind: "start"; saves: Saves; challenge: string; deal: string }
  | { kind: "hold"; button: number; isDown: boolean }
  | { kind: "tap"; x: number; y: number }
  | { kind: "visibility"; isHidden: boolean }
  | { kind: "check"; saves: Saves };

export type ToPage =
  | { kind: "tick"; news: News; picture?: ImageData; saves?: Saves }
  | { kind: "checked"; problem: string }
  | { kind: "console" | "notice" | "failure"; text: string }
  | { kind: "restart" };
