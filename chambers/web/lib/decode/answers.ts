/** What chambers/formula/browser.py returns. Nodes are numbered from the outside in. */
import type { Meaning } from "../maths/meaning-card.ts";

export interface Refusal {
  status: "refused";
  error: string;
}

export interface Reading {
  node: number;
  sample: string;
  meaning: string;
  rivals: string[];
  chosen: boolean;
}

export type Course = { number: number; title: string; sections: { title: string; url: string; teaches: string[] }[] }[];

export interface Explanation {
  status: "read" | "partial";
  /** The equation with the reader's macros applied, for a link. */
  standalone: string;
  marked: string;
  words: string;
  /** The nodes inside one run from its own number to `last`. `said` is its stretch of the words. */
  nodes: { last: number; said: [number, number] }[];
  /** The meanings of each node that can be tapped. */
  explained: Record<string, string[]>;
  readings: Reading[];
  meanings: Record<string, Meaning>;
  indices: { index: string; count: number; reach: string; node: number }[];
  unknown: string[];
  notes: string[];
  /** Macros that nothing defined, each with the usual meaning that it was given. */
  assumed: Record<string, string>;
  course: Course;
}

export interface Calculation {
  fields: { key: string; suggested: string; is_function: boolean; hint: string; error: string }[];
  python: string;
  segments: [node: number, start: number, end: number][];
  steps: { node: number; title: string; pieces: string[] }[];
  remark: string;
  problem: string;
}

export interface Paper {
  status: "read" | "partial";
  macros: string;
  equations: { file: string; line: number; latex: string; status: "read" | "partial" | "refused" }[];
  course: Course;
}
