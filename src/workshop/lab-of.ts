import type { Lab } from '../documents/lab.ts';
import type { Project } from '../documents/project.ts';
import { sheetOf } from '../documents/sheets.ts';

/** A project as something to run. It leaves out any exercise, which holds the teacher's answers. */
export function labOfProject({ name, files, exercise: _, ...scene }: Project): Lab {
  return {
    ...scene,
    id: 'workshop',
    title: name,
    program: files,
    sheet: sheetOf(scene.view, scene.skin),
    demo: [],
    tabs: Object.keys(files),
    sliders: [],
    overlays: [],
    inspect: ['x', 'y', 'vx', 'vy'],
  };
}
