/** Makes the zip that a learning platform imports as a SCORM 1.2 activity. */
import {
  BlobReader,
  BlobWriter,
  configure,
  ZipWriter,
} from '@zip.js/zip.js/lib/zip-core-native.js';
import type { Assignment } from '../documents/assignment.ts';

configure({ useWebWorkers: false });

/** `files` are by path, and include the `index.html` that starts it. */
export async function scormPackage(
  assignment: Assignment,
  files: Map<string, Blob>,
): Promise<Blob> {
  const zip = new ZipWriter(new BlobWriter('application/zip'), { dataDescriptor: false });
  const manifest = new Blob([manifestOf(assignment, [...files.keys()])]);
  for (const [path, blob] of [['imsmanifest.xml', manifest] as const, ...files]) {
    await zip.add(path, new BlobReader(blob));
  }
  return zip.close();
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
