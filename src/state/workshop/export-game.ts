import { artOf } from '../../content/art/index.ts';
import type { Project } from '../../documents/project.ts';
import { pack } from '../../exporters/pack.ts';
import type { PackedGame } from '../../exporters/packed.ts';
import { NO_PLAYER, type SiteFiles } from '../../exporters/site-files.ts';
import { fetchFile } from '../site/fetch-json.ts';
import { siteUrl } from '../site/urls.ts';

export type Exporter = (game: PackedGame, site: SiteFiles) => Promise<Blob>;

const site: SiteFiles = {
  built: (name) => fetchFile(siteUrl(`game/${name}`), NO_PLAYER),
  picture: (url) => fetchFile(url, 'The site has changed. Reload the page, and try again.'),
};

export async function exportGame(project: Project, exporter: Exporter): Promise<Blob> {
  return exporter(await pack(project, artOf(project.view, project.skin), site), site);
}
