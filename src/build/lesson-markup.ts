import type { HastNode, HastPluginDefinition, HastVisitorContext } from 'satteri';

/** The tags that work on the lab of the passage that holds them. */
const IN_PASSAGE = ['Lab', 'Show', 'Snippet', 'Predict', 'Fix'];

/** Astro has no context for a tag to read, so each is given its passage's lab as a prop. */
function tellPassage(node: HastNode, context: HastVisitorContext): void {
  for (let above = context.parent(node); above; above = context.parent(above)) {
    if (above.type !== 'mdxJsxFlowElement' || above.name !== 'Passage') continue;
    const lab = above.attributes.find((each) => 'name' in each && each.name === 'lab');
    context.setAttribute(node, 'passage', lab?.value);
  }
}

export const lessonMarkup: HastPluginDefinition = {
  name: 'framestep:lesson-markup',
  mdxJsxFlowElement: { filter: IN_PASSAGE, visit: tellPassage },
  mdxJsxTextElement: { filter: IN_PASSAGE, visit: tellPassage },
  // A browser's Translate must leave code as the reader has to type it.
  element: {
    filter: ['code', 'kbd'],
    visit: (node, context) => context.setProperty(node, 'translate', 'no'),
  },
};
