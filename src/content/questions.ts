/** Reads the `<Predict>` tags of a lesson at build time, for its page and for the Mark page. */
import {
  type MdastNode,
  type MdxJsxFlowElement,
  type MdxJsxTextElement,
  mdxToMdast,
} from 'satteri';
import { idSchema } from '../documents/document.ts';
import { MAX_LENGTH } from '../documents/limits.ts';
import type { Question } from '../documents/predictions.ts';

type Tag = MdxJsxFlowElement | MdxJsxTextElement;

/** Throws if any of them is badly written. */
export function questionsIn(lesson: string, mdx: string): Question[] {
  const questions = tagsIn(mdxToMdast(mdx), 'Predict').map((tag) => ({
    lesson,
    id: textOf(tag, 'id'),
    text: textOf(tag, 'question'),
    choices: tagsIn(tag, 'Choice').map((choice) => ({
      text: textOf(choice, 'text'),
      right: attributeOf(choice, 'right')?.value === null,
    })),
  }));
  for (const question of questions) {
    const flaw = flawIn(question, questions);
    if (flaw)
      throw new Error(`In ${lesson}.mdx, <Predict> "${question.id || question.text}" ${flaw}`);
  }
  return questions;
}

function flawIn({ id, text, choices }: Question, all: Question[]): string | undefined {
  const texts = choices.map((choice) => choice.text);
  if (!idSchema.safeParse(id).success) return 'needs an id of letters, digits and hyphens.';
  if (all.filter((other) => other.id === id).length > 1) return 'has the same id as another.';
  if (!text) return 'needs a question, as plain text in quotes.';
  if (choices.length < 2) return 'needs two or more choices.';
  if (choices.filter(({ right }) => right).length !== 1) return 'needs exactly one <Choice right>.';
  if (texts.some((each) => !each || each.length > MAX_LENGTH.choice)) {
    return `needs a text for each choice: 1 to ${MAX_LENGTH.choice} characters, in quotes.`;
  }
  return new Set(texts).size < texts.length ? 'has two choices with the same text.' : undefined;
}

function tagsIn(node: MdastNode, name: string): Tag[] {
  if (
    (node.type === 'mdxJsxFlowElement' || node.type === 'mdxJsxTextElement') &&
    node.name === name
  )
    return [node];
  return 'children' in node ? node.children.flatMap((child) => tagsIn(child, name)) : [];
}

function attributeOf({ attributes }: Tag, name: string): Tag['attributes'][number] | undefined {
  return attributes.find((each) => each.type === 'mdxJsxAttribute' && each.name === name);
}

/** It is empty if the attribute is missing, or is an expression. */
function textOf(tag: Tag, name: string): string {
  const value = attributeOf(tag, name)?.value;
  return typeof value === 'string' ? value : '';
}
