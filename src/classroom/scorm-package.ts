/** Makes the zip that a learning platform imports as a SCORM 1.2 activity. */

import type { Assignment } from '../documents/assignment.ts';
import { zipOf } from '../documents/zip.ts';

/** `files` are by path, and include the `index.html` that starts it. */
export function scormPackage(assignment: Assignment, files: Map<string, Blob>): Promise<Blob> {
  const manifest = new Blob([manifestOf(assignment, [...files.keys()])]);
  return zipOf(new Map([['imsmanifest.xml', manifest], ...files]));
}

function manifestOf({ id, title }: Assignment, paths: string[]): string {
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="framestep-${id}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${asXml(title)}</title>
      <item identifier="assignment" identifierref="player">
        <title>${asXml(title)}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="player" type="webcontent" adlcp:scormtype="sco" href="index.html">
${paths.map((path) => `      <file href="${asXml(path)}"/>`).join('\n')}
    </resource>
  </resources>
</manifest>
`;
}

/** XML has no way at all to write a control character. */
function asXml(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ').replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
