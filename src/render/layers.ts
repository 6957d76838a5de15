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
export class Layers {
  readonly view = new Container();
  private readonly cells: { across: number; down: number; sprite: Sprite }[] = [];
  private readonly walls = new Pen();
  private readonly level: Level;
  private readonly textures: Map<string, Texture>;
  private drawn?: Program;

  static async create(level: Level, art: Art): Promise<Layers> {
    const pictures = Object.entries(tileSetOf(art)).flatMap(([tile, picture]) =>
      picture ? [textureOf(picture).then((texture) => [tile, texture] as const)] : [],
    );
    const [grass, ...tiles] = await Promise.all([
      textureOf({ strip: art.ground ?? art.solid, frame: 0 }),
      ...pictures,
    ]);
    return new Layers(level, grass, new Map(tiles));
  }

  private constructor(level: Level, grass: Texture, textures: Map<string, Texture>) {
    this.level = level;
    this.textures = textures;
    const { left, top, rows, tileSize } = level;
    this.view.position.set(left * tileSize, top * tileSize);
    for (const [down, row] of rows.entries()) {
      for (let across = 0; across < row.length; across++) {
        const place = {
          x: across * tileSize,
          y: (down + 1) * tileSize,
          anchor: { x: 0, y: 1 },
          scale: tileSize / TILE,
        };
        const sprite = new Sprite(place);
        this.view.addChild(new Sprite({ texture: grass, ...place }), sprite);
        this.cells.push({ across, down, sprite });
      }
    }
    this.view.addChild(this.walls.view);
  }

  draw(program: Program, showWalls: boolean): void {
    this.walls.view.visible = showWalls;
    if (program === this.drawn) return;
    this.drawn = program;

    const [art, walls] = [rowsOf(program[ART]), rowsOf(program[WALLS])];
    const size = this.level.tileSize;
    this.walls.redraw(() => {
      for (const { across, down, sprite } of this.cells) {
        const texture = this.textures.get(art[down]?.[across]);
        sprite.visible = texture !== undefined;
        if (texture) sprite.texture = texture;
        if (walls[down]?.[across] !== SOLID) continue;
        const cell = { left: across * size + 1, top: down * size + 1 };
        this.walls.fill({ ...cell, width: size - 2, height: size - 2 }, INK.red, WALL_ALPHA);
        this.walls.box({ ...cell, width: size - 2, height: size - 2 }, INK.red);
      }
    });
  }
}
