import { expect, test } from 'vitest';
import { questionsIn } from '../../../src/content/questions.ts';

const CHOICES = '<Choice text="Up">No.</Choice>\n<Choice text="`vy` grows" right>Yes.</Choice>';
const predict = (attributes, choices = CHOICES) =>
  `<Predict ${attributes}>\n${choices}\nThe explanation.\n</Predict>\n\n`;
const GOOD = predict('id="fall" question="Which way?" tick={3}');

test('a question is read from inside a passage, and not from a code block', () => {
  const mdx = `<Passage lab="jumping">\n\n${GOOD}</Passage>\n\n\`\`\`\n${GOOD}\`\`\``;
  expect(questionsIn('jumping', mdx)).toEqual([
    {
      lesson: 'jumping',
      id: 'fall',
      text: 'Which way?',
      choices: [
        { text: 'Up', right: false },
        { text: '`vy` grows', right: true },
      ],
    },
  ]);
});

const withChoices = (choices) => predict('id="a" question="Why?"', choices);

test.each([
  ['"Why?" needs an id', predict('question="Why?"')],
  ['needs an id', predict('id="a/b" question="Why?"')],
  ['"fall" has the same id', GOOD + GOOD],
  ['needs a question', predict('id="a" question={text}')],
  ['two or more choices', withChoices('')],
  ['exactly one', withChoices(CHOICES.replace(' right', ''))],
  ['exactly one', withChoices(CHOICES.replace('"Up"', '"Up" right'))],
  ['a text for each choice', withChoices(CHOICES.replace('text="Up"', ''))],
  ['a text for each choice', withChoices(CHOICES.replace('Up', 'x'.repeat(201)))],
  ['the same text', withChoices(CHOICES.replace('Up', '`vy` grows'))],
])('a badly written question is an error: %s', (message, mdx) => {
  expect(() => questionsIn('jumping', mdx)).toThrow(message);
});
