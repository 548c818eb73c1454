/** Draws everything that is known of one equation. Whatever is picked lights up in formula, words and code. */
import { html, nothing, render, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { stepping } from "../maths/stepping.ts";
import { siteUrl } from "../site.ts";
import type { Calculation, Explanation, Reading } from "./answers.ts";
import { coloured, courseList, math, withLight } from "./pieces.ts";
import { Speaker } from "./speech.ts";
import { Stage } from "./stage.ts";

export interface Actions {
  choose: (reading: number, meaning: string) => void;
  type: (key: string, text: string) => void;
  copy: (text: string, button: HTMLElement) => void;
}

export class AnswerView {
  private readonly stage = new Stage((node) => this.tap(node));
  private readonly speaker = new Speaker(() => this.draw());
  private explanation?: Explanation;
  private calculation?: Calculation;
  private values: Record<string, string> = {};
  private tapped?: number;
  private lit?: number;
  private step = -1;
  private empty = true;

  constructor(
    private readonly root: HTMLElement,
    private readonly actions: Actions,
  ) {}

  clear(): void {
    this.empty = true;
    this.explanation = this.calculation = undefined;
    this.draw();
  }

  sketch(tex: string, shorthand: Record<string, string>): void {
    this.clear();
    this.empty = false;
    this.stage.sketch(tex, shorthand);
    this.draw();
    this.stage.fit();
  }

  explain(explanation: Explanation, values: Record<string, string>): void {
    const isNew = explanation.marked !== this.explanation?.marked;
    if (isNew) this.tapped = this.lit = this.calculation = undefined;
    this.speaker.stop();
    Object.assign(this, { explanation, values, empty: false });
    this.stage.show(explanation.marked, explanation.standalone);
    this.draw();
    if (isNew) this.stage.fit();
  }

  calculate(calculation: Calculation): void {
    this.calculation = calculation;
    this.step = -1;
    this.light(this.tapped);
  }

  /** The calculation failed. Its fields stay, so that the reader can try smaller numbers. */
  abandon(problem: string): void {
    this.calculate({ fields: [], python: "", segments: [], ...this.calculation, steps: [], remark: "", problem });
  }

  private tap(node: number | undefined): void {
    this.tapped = node !== undefined && this.explanation?.explained[node] ? node : undefined;
    this.light(this.tapped);
    this.root.querySelector(".ch-decode__tapped")?.scrollIntoView({ block: "nearest" });
  }

  private light(node: number | undefined): void {
    this.lit = node;
    this.stage.light(node ?? -1, this.explanation?.nodes[node ?? -1]?.last ?? -1);
    this.draw();
  }

  private draw(): void {
    const answer = this.explanation;
    const sections = answer && [
      html`<div class="ch-decode__tapped" role="status">${this.card(answer)}</div>`,
      this.warnings(answer),
      this.words(answer),
      this.symbols(answer),
      this.indices(answer),
      // Material's sibling rules restyle all of a parent that gains a child, and these two arrive later.
      html`<div>${this.python()}${this.numbers()}</div>`,
      answer.course.length ? section("Where to learn it", courseList(answer.course)) : nothing,
    ];
    render(this.empty ? nothing : html`${this.stage.element}${sections}`, this.root);
  }

  private warnings({ unknown, notes, assumed }: Explanation): unknown {
    const usual = Object.entries(assumed).map(([name, tex], at) => html`${at ? ", " : ""}<code>${name}</code> as ${math(tex)}`);
    if (!unknown.length && !notes.length && !usual.length) return nothing;
    const pieces = unknown.map((piece, at) => html`${at ? ", " : ""}<code>${piece}</code>`);
    const advice = unknown.some((piece) => /^\\[A-Za-z]+$/.test(piece)) ? "If the paper defines it, add that under Macros." : "";
    return html`<div class="ch-feedback ch-decode__notes">
      ${unknown.length ? html`<p><strong>Could not read</strong> ${pieces}. The rest is explained. ${advice}</p>` : nothing}
      ${notes.map((note) => html`<p>${note}</p>`)}
      ${usual.length ? html`<p>Shorthand taken in its usual sense: ${usual}.</p>` : nothing}
    </div>`;
  }

  private card(answer: Explanation): unknown {
    const { tapped } = this;
    if (tapped === undefined) return html`<p class="ch-decoder-hint">Tap any part of the equation.</p>`;
    const { nodes, readings, explained } = answer;
    const holds = (outer: number, inner: number) => outer <= inner && inner <= nodes[outer]!.last;
    // A name has the meanings of its dress, and a function's name those of the call around it.
    const found = explained[tapped]!.flatMap((meaning) => {
      const alike = readings.filter((each) => each.meaning === meaning);
      return alike.find(({ node }) => holds(tapped, node)) ?? alike.findLast(({ node }) => holds(node, tapped)) ?? [];
    });
    const outer = Object.keys(explained).map(Number).findLast((node) => node < tapped && holds(node, tapped));
    const plain = nodes[tapped]!.last === tapped ? "A name. The paper should say what it stands for, near its first use." : "";
    return html`<p class="ch-decoder-heading">
        <q class="ch-said">${said(answer, tapped)}</q>
        <button type="button" class="ch-button" aria-disabled=${outer === undefined} @click=${() => this.tap(outer ?? tapped)}>Wider</button>
      </p>
      ${found.length ? found.map((reading) => this.meaning(answer, reading, true)) : plain}`;
  }

  private meaning(answer: Explanation, reading: Reading, withLesson = false): TemplateResult {
    const { name, means, lesson } = answer.meanings[reading.meaning]!;
    const choose = (rival: string) => () => this.actions.choose(answer.readings.indexOf(reading), rival);
    const chip = (rival: string) => {
      const other = answer.meanings[rival]!;
      const label = rival.startsWith("greek-") ? `Just the letter ${other.name.toLowerCase()}` : other.name;
      return html`<button type="button" class="ch-chip" title=${other.means} @click=${choose(rival)}>${label}</button>`;
    };
    return html`<div class="ch-decode__meaning">
      <a href=${siteUrl(`symbols/#${reading.meaning}`)}>${name}</a>${reading.chosen ? " (your pick)" : ""}: ${means}
      ${withLesson && lesson ? html`<span class="ch-lessons"><a href=${siteUrl(lesson[1])}>${lesson[0]}</a></span>` : nothing}
      ${reading.rivals.length
        ? html`<div class="ch-decode__rivals" role="group" aria-label="Other readings than ${name}"><span>Could be</span>${reading.rivals.map(chip)}</div>`
        : nothing}
    </div>`;
  }

  private words({ words, nodes }: Explanation): TemplateResult {
    const { speaker } = this;
    const aloud = html`<button type="button" @click=${() => speaker.toggle(words)}>${speaker.speaking ? "Stop" : "Read aloud"}</button>`;
    const body = html`<p class="ch-decode__words">${withLight(words, nodes[this.lit ?? -1]?.said)}</p>`;
    return section("In words", body, speaker.available ? aloud : nothing);
  }

  private lighter(node: number, label: string, tex: string): TemplateResult {
    const toggle = () => this.light(this.lit === node ? undefined : node);
    return html`<button type="button" class="ch-decode__sample" aria-pressed=${this.lit === node} @click=${toggle}>${math(tex, { spoken: false })}<span class="ch-hidden">${label}</span></button>`;
  }

  private symbols(answer: Explanation): unknown {
    // Pieces that may be read another way each need their own row; of the others, one shows the meaning.
    const key = ({ meaning, rivals, sample }: Reading) => (rivals.length ? `${meaning} ${sample}` : meaning);
    const rows = answer.readings.filter((each, at, all) => all.findIndex((other) => key(other) === key(each)) === at);
    const row = (reading: Reading) =>
      html`<li>${this.lighter(reading.node, `Show ${answer.meanings[reading.meaning]!.name} in the equation`, reading.sample)}${this.meaning(answer, reading)}</li>`;
    return rows.length ? section("Symbol by symbol", html`<ul class="ch-decode__rows">${rows.map(row)}</ul>`) : nothing;
  }

  private indices(answer: Explanation): unknown {
    const rows = answer.indices.map(
      ({ index, count, reach, node }) => html`<li>
        ${this.lighter(node, `Show the reach of ${index}`, index)}
        <div class="ch-decode__meaning">
          ${count > 1 ? "Like loop variables, they exist" : "Like a loop variable, it exists"} only in
          <span class="ch-decode__reach">${math(reach, { spoken: false })}</span><span class="ch-hidden">${said(answer, node)}</span>
        </div>
      </li>`,
    );
    return rows.length ? section("How far each index reaches", html`<ul class="ch-decode__rows">${rows}</ul>`) : nothing;
  }

  private python(): unknown {
    if (!this.calculation) return nothing;
    const { python, segments, fields } = this.calculation;
    if (!python) return section("In Python", html`<p class="ch-decode__quiet">The decoder cannot write faithful Python for this one.</p>`);
    const segment = segments.find(([node]) => node === this.lit);
    const copy = html`<button type="button" @click=${(event: Event) => this.actions.copy(python, event.currentTarget as HTMLElement)}>Copy code</button>`;
    const code = withLight(python, segment && [segment[1], segment[2]], coloured);
    const shapes = html`<p class="ch-decode__quiet">Written for values shaped like those below. If one should be a vector or a matrix, type it so.</p>`;
    return section("In Python", html`<pre><code tabindex="0">${code}</code></pre>${fields.length ? shapes : nothing}`, copy);
  }

  private numbers(): unknown {
    if (!this.calculation) return nothing;
    const { fields, steps, remark, problem } = this.calculation;
    const inputs = fields.map(({ key, suggested, hint, error }, at) => {
      const type = (event: Event) => this.actions.type(key, (event.target as HTMLInputElement).value);
      return html`<label for="decode-value-${at}">${math(`${key} =`, { spoken: false })}</label>
        <input id="decode-value-${at}" class="ch-input" autocomplete="off" autocapitalize="off" spellcheck="false"
          aria-label="Value of ${key}" aria-invalid=${Boolean(error)} aria-describedby="decode-hint-${at} decode-error-${at}"
          placeholder=${suggested} .value=${live(this.values[key] ?? suggested)} @input=${type} />
        <span id="decode-hint-${at}" class="ch-decode__hint">${hint || nothing}</span>
        <span id="decode-error-${at}" class="ch-decode__error" role="status">${error || nothing}</span>`;
    });
    return section(
      "With small numbers",
      html`<div class="ch-decode__fields">${inputs}</div>
        ${remark ? html`<p class="ch-decode__quiet">${remark}</p>` : nothing}
        ${steps.length > 1 ? this.stepper(steps) : nothing}
        <div class="ch-decode__working" role="status">${problem ? html`<p>${problem}</p>` : this.working()}</div>`,
    );
  }

  /** The step in hand, or until the reader starts, the result. */
  private working(): unknown {
    const step = this.calculation?.steps.at(this.step);
    if (!step) return nothing;
    const brief = this.step < 0 && this.calculation!.steps.length > 1;
    const pieces = brief ? step.pieces.filter((_, at, all) => at === 0 || at === all.length - 1) : step.pieces;
    const ending = this.calculation!.remark ? "The last part" : "Result";
    return html`<span class="ch-step-title">${this.step < 0 ? ending : step.title}</span>
      <div class="ch-working" tabindex="0" role="group" aria-label="Working">${pieces.map((piece) => math(`\\displaystyle ${piece}`))}</div>`;
  }

  private stepper(steps: Calculation["steps"]): TemplateResult {
    const bar = stepping(this.step, steps.length);
    const go = (to: number) => () => {
      this.step = to;
      this.light(steps[to]?.node);
    };
    return html`<div class="ch-decoder-bar" style="--done: ${bar.done}">
      <button type="button" class="ch-button" aria-disabled=${!bar.started} @click=${go(bar.back)}>Back</button>
      <span class="ch-decoder-count">${bar.place}</span>
      <button type="button" class="ch-button ch-button--primary" @click=${go(bar.next)}>${bar.nextLabel}</button>
    </div>`;
  }
}

function said({ words, nodes }: Explanation, node: number): string {
  return [...words].slice(...nodes[node]!.said).join("");
}

function section(title: string, body: unknown, tool: unknown = nothing): TemplateResult {
  return html`<section class="ch-decode__section" aria-label=${title}><header><h2>${title}</h2>${tool}</header>${body}</section>`;
}
