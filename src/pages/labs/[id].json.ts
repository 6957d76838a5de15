/** Every lab, an exercise's included, for the page that opens shared code. */

import type { APIRoute, GetStaticPaths } from 'astro';
import { exerciseIds, getExercise, getLab, labIds } from '../../content/catalogue.ts';
import { labFor } from '../../documents/lab.ts';

export const getStaticPaths: GetStaticPaths = () =>
  [
    ...labIds.map(getLab),
    ...exerciseIds.map(getExercise).map(({ id, game, layout }) => labFor(id, game, layout)),
  ].map((lab) => ({
    params: { id: lab.id },
    props: { lab },
  }));

export const GET: APIRoute = ({ props }) => Response.json(props.lab);
