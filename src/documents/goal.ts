/** What a check asks of a run. docs/writing-an-exercise.md describes each rule and measure. */

export const RULE_NAMES = [
  'always',
  'reaches',
  'ends',
  'peaks',
  'passesThrough',
  'lasts',
  'changes',
] as const;

/** The measures that a teacher's goal may use. */
export const CUSTOM_MEASURES = [
  ...(['flag', 'place', 'coins', 'height', 'sentBack', 'step', 'distance', 'gap'] as const),
  ...(['depth', 'crossed', 'state', 'animation', 'facing', 'field', 'watch', 'actors'] as const),
  ...(['onScreen', 'cameraSpeed', 'overhang'] as const),
];
type BuiltInMeasure =
  'speed' | 'frame' | 'picture' | 'cameraDistance' | 'layerDistance' | 'layerFlaw';

export type Value = number | string | boolean;

export interface Measure {
  of: (typeof CUSTOM_MEASURES)[number] | BuiltInMeasure;
  /** The direction, in degrees. */
  way?: number;
  /** The tick that a distance is measured from. */
  since?: number;
  /** The name of a field, a watch or a layer. */
  name?: string;
  /** Which of the other actors, from 0. Without it, the player. */
  actor?: number;
  /** A point in the level. */
  place?: [x: number, y: number];
}

/** The values that will do: a range with both ends included, or a list. */
export interface Want {
  min?: number;
  max?: number;
  oneOf?: Value[];
}

export interface Goal {
  rule: (typeof RULE_NAMES)[number];
  measure: Measure;
  want: Want;
  /** The ticks to look at, both included. Without them, the whole run. */
  from?: number;
  to?: number;
  /** For `lasts`: how many ticks. */
  ticks?: Want;
  /** Replaces the sentence that says what was expected. */
  expected?: string;
}
