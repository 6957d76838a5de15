import type { ImageMetadata } from 'astro';

const files = import.meta.glob<ImageMetadata>('./pictures/*/*.webp', {
  eager: true,
  import: 'default',
});

/** A picture by its folder and name, such as `lessons/dash` or `screens/workshop-light`. */
export function getPicture(name: string): ImageMetadata {
  const picture = files[`./pictures/${name}.webp`];
  if (!picture) throw new Error(`There is no picture src/content/pictures/${name}.webp.`);
  return picture;
}
