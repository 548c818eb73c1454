import { fromHash, toHash, type Question } from "../lib/decode/address.ts";
import { AnswerView } from "../lib/decode/answer-view.ts";
import type { Calculation, Explanation, Paper, Refusal } from "../lib/decode/answers.ts";
import { texIn } from "../lib/decode/clipboard.ts";
import { showPaper } from "../lib/decode/paper-view.ts";
import { readTexFiles } from "../lib/decode/tex-files.ts";
import { dataIn, makeButton, one } from "../lib/dom.ts";
import { PythonBar } from "../lib/python/bar.ts";
import { callPython } from "../lib/python/call.ts";
import { replaceAddress } from "../lib/site.ts";
import { thousands } from "../lib/wording.ts";

interface Data {
  examples: { title: string; tex: string; explanation: Explanation; calculation: Calculation }[];
  limits: { characters: number; paper: number };
  shorthand: Record<string, string>;
}

const PAPER_SECONDS = 120;

/** A font that arrives after an answer is drawn has it laid out again. */
function loadMathsFonts(): void {
  for (const font of document.fonts) if (/KaTeX_(Main|Math|Size|AMS|Cal)/.test(font.family)) font.load().catch(() => undefined);
}

/** The decoder page: takes the reader's equation to Python, and its answer to the view. */
class DecodePage extends HTMLElement {
  private readonly data = dataIn<Data>(this);
  private readonly input = one<HTMLTextAreaElement>(this, "#decode-tex");
  private readonly macros = one<HTMLTextAreaElement>(this, "#decode-macros");
  private readonly status = one(this, ".ch-decode__status");
  private readonly bar = new PythonBar();
  private readonly view = new AnswerView(one(this, ".ch-decode__answer"), {
    choose: (reading, meaning) => this.amend("choices", String(reading), meaning),
    type: (key, text) => this.amend("values", key, text),
    copy: (text, button) => void this.copy(text, button),
  });
  private question: Question = { tex: "", choices: {}, values: {} };
  /** Counts the questions, so that an answer to an old one is dropped. */
  private asked = 0;
  private waiting = false;
  private busy = false;
  private started = false;
  private standalone = "";
  private readonly unrehearsed = this.data.examples.map(({ tex }) => tex);

  connectedCallback(): void {
    this.status.after(this.bar.element);
    const file = one<HTMLInputElement>(this, "[type=file]");
    const tools: Record<string, (button: HTMLElement) => unknown> = {
      open: () => file.click(),
      macros: () => this.showMacros(one(this, "#decode-macros-box").hidden),
      share: (button) => this.copy(new URL(this.hash(), location.href).href, button),
      clear: () => (this.load(""), this.input.focus()),
    };
    for (const button of this.querySelectorAll<HTMLElement>("[data-do], [data-example]")) {
      const { do: tool, example } = button.dataset;
      button.addEventListener("click", () => (tool ? tools[tool]!(button) : this.load(this.data.examples[Number(example)]!.tex)));
    }
    file.addEventListener("change", () => void this.openFiles([...(file.files ?? [])]).finally(() => (file.value = "")));
    this.input.addEventListener("paste", (event) => this.paste(event));
    this.input.addEventListener("focus", () => this.warmUp(), { once: true });
    this.input.addEventListener("input", (event) => {
      // Mending a typo keeps the reader's numbers; a paste is another equation.
      const values = (event as InputEvent).inputType === "insertFromPaste" ? {} : this.question.values;
      this.ask({ tex: this.input.value, choices: {}, values });
    });
    this.macros.addEventListener("input", () => this.ask({ ...this.question, choices: {} }));
    addEventListener("hashchange", () => this.follow());
    if (!this.follow()) this.load(this.input.value);
  }

  private follow(): boolean {
    const question = fromHash(location.hash);
    if (question) this.load(question.tex, question);
    return question !== undefined;
  }

  private load(tex: string, rest?: Question): void {
    this.input.value = tex;
    this.ask(rest ?? { tex, choices: {}, values: {} });
  }

  private amend(field: "choices" | "values", key: string, text: string): void {
    this.question[field][key] = text;
    this.ask(this.question, false);
  }

  private paste(event: ClipboardEvent): void {
    const tex = texIn(event.clipboardData?.getData("text/html") ?? "");
    if (!tex) return;
    event.preventDefault();
    this.input.setRangeText(tex, this.input.selectionStart, this.input.selectionEnd, "end");
    this.load(this.input.value);
  }

  private showMacros(open: boolean): void {
    one(this, "#decode-macros-box").hidden = !open;
    one(this, "[data-do=macros]").ariaExpanded = String(open);
  }

  private press(example?: Data["examples"][number]): void {
    for (const [at, button] of this.querySelectorAll("[data-example]").entries()) {
      button.ariaPressed = String(this.data.examples[at] === example);
    }
  }

  private ask(question: Question, isNew = true): void {
    const { examples, limits, shorthand } = this.data;
    const blank = !question.tex.trim();
    this.question = blank ? { ...question, tex: examples[0]!.tex } : question;
    this.standalone = isNew ? this.question.tex : this.standalone;
    this.asked++;
    this.waiting = false;
    const { tex, choices, values } = this.question;
    const example = examples.find((each) => each.tex === tex);
    this.press(example);

    if (tex.length > limits.characters) {
      return this.refuse(`This has ${thousands(tex.length)} characters; the limit is ${thousands(limits.characters)}. For a whole paper, open its .tex file.`);
    }
    if (example && !this.macros.value && !Object.keys({ ...choices, ...values }).length) {
      this.view.explain(example.explanation, values);
      this.view.calculate(example.calculation);
      this.say(blank ? "" : `Decoded: ${example.title}.`);
      return this.remember(blank ? "" : this.hash());
    }
    if (isNew && !this.started) this.view.sketch(tex, shorthand);
    if (!this.started) this.say("");
    this.waiting = true;
    void this.answer();
  }

  /** One question is with Python at a time. Of those typed meanwhile, only the last is asked. */
  private async answer(): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    while (this.waiting) {
      this.waiting = false;
      const { asked } = this;
      const { tex, choices, values } = this.question;
      const args = { tex, macros: this.macros.value, choices };
      let explained = false;
      try {
        const explanation = await this.call<Explanation | Refusal>("explain", args);
        if (asked !== this.asked) continue;
        if (explanation.status === "refused") {
          this.refuse(explanation.error);
          continue;
        }
        const calculating = this.call<Calculation>("calculate", { ...args, values });
        await Promise.resolve(); // Lets that call go, so that Python works while the explanation is drawn.
        this.standalone = explanation.standalone;
        this.view.explain(explanation, values);
        explained = true;
        this.remember(this.hash());
        const calculation = await calculating;
        if (asked !== this.asked) continue;
        this.view.calculate(calculation);
        this.say(`${explanation.status === "read" ? "Decoded" : "Partly decoded"}: ${explanation.words}`);
      } catch (error) {
        if (asked !== this.asked) continue;
        if (explained) this.view.abandon((error as Error).message);
        else this.fail(error as Error);
      }
    }
    this.busy = false;
    void this.rehearse();
  }

  private async call<Result>(name: string, args: object, seconds?: number): Promise<Result> {
    try {
      const result = await callPython<Result>(`formula.browser.${name}`, args, { seconds, onProgress: this.bar.show });
      this.started = true;
      return result;
    } catch (error) {
      this.started = false;
      throw error;
    } finally {
      this.bar.hide();
    }
  }

  /** Starts Python while the reader is still fetching their equation. A failure is reported when they ask. */
  private warmUp(): void {
    if (this.started || this.busy) return;
    this.call("explain", { tex: this.data.examples[0]!.tex }).then(() => this.rehearse(), () => undefined);
  }

  /** A browser runs code slowly until it has run it often, so Python goes through the examples while it is idle. */
  private async rehearse(): Promise<void> {
    loadMathsFonts();
    for (let tex; this.started && !this.busy && (tex = this.unrehearsed.pop()); ) {
      await callPython("formula.browser.calculate", { tex }).catch(() => (this.started = false));
    }
  }

  private async openFiles(files: File[]): Promise<void> {
    if (!files.length) return;
    try {
      const { name, texts } = await readTexFiles(files, this.data.limits.paper);
      this.say(`Reading ${name}…`, true);
      const paper = await this.call<Paper | Refusal>("open_paper", { files: texts }, PAPER_SECONDS);
      if (paper.status === "refused") return this.say(paper.error, true);
      await showPaper(one(this, ".ch-decode__paper"), name, paper, (latex) => {
        this.macros.value = paper.macros;
        this.load(latex);
        one(this, ".ch-decode__answer").scrollIntoView();
      });
      this.view.clear();
      this.input.value = "";
      this.press(undefined);
      this.say("Pick one of the paper's equations.");
    } catch (error) {
      this.say((error as Error).message, true);
    }
  }

  private refuse(reason: string): void {
    this.view.clear();
    this.remember("");
    this.say(reason, true);
  }

  private fail({ message }: Error): void {
    this.view.sketch(this.question.tex, this.data.shorthand);
    this.say(`${message} `, true);
    this.status.append(makeButton("Try again", () => this.ask(this.question)));
  }

  /** Everything is announced; only what the page does not otherwise show is visible. */
  private say(text: string, visible = false): void {
    this.status.className = `ch-decode__status ${visible ? "ch-feedback" : "ch-hidden"}`;
    this.status.textContent = text;
  }

  private hash(): string {
    return toHash({ ...this.question, tex: this.standalone });
  }

  private remember(hash: string): void {
    if (hash || fromHash(location.hash)) replaceAddress(hash || location.pathname + location.search);
  }

  private async copy(text: string, button: HTMLElement): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.say("Copied.");
      button.toggleAttribute("data-copied", true);
      setTimeout(() => button.toggleAttribute("data-copied", false), 2000);
    } catch {
      prompt("The browser did not allow copying. Copy it from here:", text);
    }
  }
}

customElements.define("ch-decode-page", DecodePage);
