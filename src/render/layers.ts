import { Container, Rectangle, Sprite, Texture } from 'pixi.js';
import { ART, rowsOf, WALLS } from '../documents/maps.ts';
import type { Level } from '../engine/api/level.ts';
import type { Program } from '../engine/take.ts';
import { SOLID } from '../engine/tile-table.ts';
import { type Art, loadImage } from './art.ts';
import { TILE } from './autotile.ts';
import { INK } from './colours.ts';
import { Pen } from './pen.ts';
import { type TilePicture, tileSetOf } from './tile-set.ts';

const WALL_ALPHA = 0.45;

async function textureOf({ strip, frame }: TilePicture): Promise<Texture> {
  const { source, height } = Texture.from(await loadImage(strip.url));
  return new Texture({ source, frame: new Rectangle(frame * TILE, 0, TILE, height) });
}

/** Draws a painted lab's art on plain grass, and its collision layer over that when asked. */
export async function createLayers({ left, top, rows, tileSize: size }: Level, art: Art) {
  const pictures = Object.entries(tileSetOf(art)).flatMap(([tile, picture]) =>
    picture ? [textureOf(picture).then((texture) => [tile, texture] as const)] : [],
  );
  const [grass, ...tiles] = await Promise.all([
    textureOf({ strip: art.ground ?? art.solid, frame: 0 }),
    ...pictures,
  ]);
  const textures = new Map(tiles);

  const view = new Container({ x: left * size, y: top * size });
  const standing = { anchor: { x: 0, y: 1 }, scale: size / TILE };
  const cells = rows.flatMap((row, down) =>
    Array.from(row, (_, across) => {
      const place = { x: across * size, y: (down + 1) * size, ...standing };
      const sprite = new Sprite(place);
      view.addChild(new Sprite({ texture: grass, ...place }), sprite);
      return { across, down, sprite };
    }),
  );
  const pen = new Pen();
  view.addChild(pen.view);
  let drawn: Program | undefined;

  function draw(program: Program, showWalls: boolean): void {
    pen.view.visible = showWalls;
    if (program === drawn) return;
    drawn = program;

    const [painted, walls] = [rowsOf(program[ART]), rowsOf(program[WALLS])];
    pen.redraw(() => {
      for (const { across, down, sprite } of cells) {
        const texture = textures.get(painted[down]?.[across]);
        sprite.visible = texture !== undefined;
        if (texture) sprite.texture = texture;
        if (walls[down]?.[across] !== SOLID) continue;
        const cell = { left: across * size + 1, top: down * size + 1 };
        pen.fill({ ...cell, width: size - 2, height: size - 2 }, INK.red, WALL_ALPHA);
        pen.box({ ...cell, width: size - 2, height: size - 2 }, INK.red);
      }
    });
  }
  return { view, draw };
}
