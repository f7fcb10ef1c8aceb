// What the page and the engine send each other. engine/request.go has the other side, and says what each field means.

export interface Change {
  action?: "set" | "holes" | "start" | "end" | "clear" | "unclue" | "play" | "next" | "undo" | "rewind" | "hint" | "adopt";
  key?: string;
  value?: string;
  squares?: string;
  count?: number;
}

export interface Request {
  op: "open" | "answer" | "tally" | "puzzle" | "save" | "code";
  address: string;
  change?: Change;
  step?: number;
  seed?: number;
  format?: string;
  scene?: Scene;
  kind?: Reply["kind"];
}

export interface Reply {
  last?: boolean;
  error?: string;
  address?: string;
  page?: Page;
  scene?: Scene;
  verdict?: Verdict;
  progress?: number;
  kind?: "longest" | "reasoned";
  search?: { advances: number; retreats: number; over: boolean };
  rewind?: number;
  next?: number;
  file?: string;
  code?: { program: string; command: string };
}

/** The reply to "open". */
export interface Opened extends Reply {
  address: string;
  page: Page;
  scene: Scene;
}

export interface Page {
  settings: Record<string, string>;
  notice?: string;
  extras?: string;
  question: string;
  problem: string;
  next?: number;
  puzzle?: boolean;
  read?: "tour" | "puzzle";
}

export interface Verdict {
  headline: string;
  detail: string;
  tone: "plain" | "good" | "bad";
}

export type Mark =
  | "hole" | "given" | "start" | "end" | "head" | "open" | "fewest" | "hint" | "because" | "missed" | "tried" | "fault";

export type Line = [from: number, to: number, rows: number, cols: number];

export interface Scene {
  board: { rows: number; cols: number; moves?: string[]; wrapLeftRight?: boolean; wrapTopBottom?: boolean };
  name: string;
  files: string[];
  numbers: number[];
  lines?: Line[];
  marks: Partial<Record<Mark, number[]>>;
  choices?: Record<number, number[]>;
  shift?: number;
  use?: Line[];
  avoid?: Line[];
  exits?: Record<number, number>;
}
