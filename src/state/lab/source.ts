import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Lab } from '../../documents/lab.ts';
import { type Fault, type Program, SOURCE_BYTES, sizeOf } from '../../engine/take.ts';
import type { CodeHistory } from '../../storage/code-history.ts';

/** A lab's code as the reader has it. Editors, sliders, Reset and saved work all write here. */
export class Source {
  readonly lab: Lab;
  /** What Reset goes back to: the lab's code, or on a shared link the sender's. */
  readonly original: Program;
  readonly program: Signal<Program>;
  /** In tab order. Work saved in another release may bring files of its own. */
  readonly files: ReadonlySignal<string[]>;
  /** Those that differ from the lab's. */
  readonly changedFiles: ReadonlySignal<string[]>;
  /** Whether the code differs from the original. */
  readonly edited: ReadonlySignal<boolean>;
  /** The file whose tab is open. */
  readonly file: Signal<string>;
  /** The line that the pane was last asked to scroll to. */
  readonly spot: Signal<{ file: string; line: number } | undefined>;
  /** What the running game has to say about the code. */
  readonly problem = signal<Fault | undefined>(undefined);
  /** Why the last edit was turned away. */
  readonly refusal = signal<string | undefined>(undefined);
  /** What Reset threw away, until the next edit. */
  readonly discarded = signal<Program | undefined>(undefined);
  /** Whether any saved work has been loaded. */
  readonly ready = signal(false);

  codeHistory?: CodeHistory;
  /** Called after the game has been given the edit. A reset, say, is a `jump`. */
  onEdit?: (jump: boolean) => void;

  private readonly editable?: string[];

  /** An exercise names the files that can be changed. In a lab, all can. */
  constructor(lab: Lab, editable?: string[], original = lab.program) {
    const { tabs, firstLine } = lab;
    this.lab = lab;
    this.original = original;
    this.editable = editable;
    this.program = signal(original);
    this.files = computed(() => {
      const names = Object.keys(this.program.value);
      return [...new Set([...tabs.filter((tab) => names.includes(tab)), ...names])];
    });
    const differingFrom = (other: Program): string[] =>
      this.files.value.filter((file) => this.program.value[file] !== other[file]);
    this.changedFiles = computed(() => differingFrom(lab.program));
    this.edited = computed(() => differingFrom(original).length > 0);
    this.file = signal(tabs[0]);
    this.spot = signal(firstLine ? { file: tabs[0], line: firstLine } : undefined);
  }

  canEdit(file: string): boolean {
    return this.editable?.includes(file) ?? true;
  }

  write(file: string, text: string): void {
    const program = this.program.peek();
    if (program[file] === text) return;
    if (sizeOf(text) <= SOURCE_BYTES) this.edit({ ...program, [file]: text });
    else {
      // The editor goes back to the program's text, once it has finished making its own change.
      queueMicrotask(() => {
        this.set({ ...this.program.peek() });
        this.refusal.value = `That would take ${file} over the limit of ${SOURCE_BYTES / 1000} KB, so it was left out.`;
      });
    }
  }

  edit(program: Program, jump = false): void {
    this.set(program);
    this.onEdit?.(jump);
  }

  jumpTo(program: Program): void {
    this.edit(program, true);
  }

  reset(): void {
    const discarded = this.program.peek();
    this.jumpTo(this.original);
    this.discarded.value = discarded;
  }

  reveal({ file, line = 1 }: Pick<Fault, 'file' | 'line'>): void {
    if (!file || !this.files.peek().includes(file)) return;
    this.file.value = file;
    this.spot.value = { file, line };
  }

  /** Unchanged files are saved too, so that the work still runs if a later release changes them. */
  toSave(): Program {
    return this.edited.peek() ? this.editableIn(this.program.peek()) : {};
  }

  programFrom(saved: Program): Program {
    return { ...this.original, ...this.editableIn(saved) };
  }

  /** Shows saved work, which does not count as an edit. */
  load(saved: Program): void {
    this.set(this.programFrom(saved));
  }

  private editableIn(program: Program): Program {
    return Object.fromEntries(Object.entries(program).filter(([file]) => this.canEdit(file)));
  }

  private set(program: Program): void {
    batch(() => {
      this.program.value = program;
      if (!Object.hasOwn(program, this.file.peek())) this.file.value = this.files.peek()[0];
      this.discarded.value = this.refusal.value = undefined;
    });
  }
}
