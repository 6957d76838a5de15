import type { Host } from '../lab/host.ts';
import { historyView } from './History.tsx';
import { OpenInWorkshop } from './OpenInWorkshop.tsx';
import { SaveTrouble } from './SaveTrouble.tsx';
import { SharePanel } from './SharePanel.tsx';

export const siteHost: Host = {
  views(model) {
    const share = {
      name: 'Share',
      title: 'Get a link to this code and replay',
      show: () => <SharePanel model={model} />,
    };
    // A link names one of the site's labs, which a teacher's own exercise is not.
    return [historyView(model.source), ...(model.lab.skin ? [] : [share])];
  },
  Action: OpenInWorkshop,
  Footer: SaveTrouble,
};
