/** The tags that a lesson can use. */
export { default as Choice } from './lesson/Choice.astro';
export { default as Constant } from './lesson/Constant.astro';
export { default as Drawing } from './lesson/Drawing.astro';
export { default as Exercise } from './lesson/Exercise.astro';
export { default as Fix } from './lesson/Fix.astro';
export { default as Ink } from './lesson/Ink.astro';
export { default as KeyBindings } from './lesson/KeyBindings.astro';
export { default as Lab } from './lesson/Lab.astro';
export { default as Passage } from './lesson/Passage.astro';
export { default as Predict } from './lesson/Predict.astro';
export { default as Show } from './lesson/Show.astro';
export { default as Snippet } from './lesson/Snippet.astro';
export { default as Term } from './lesson/Term.astro';
