/** One of the site's own files. */
export async function fetchFile(url: string, ifMissing: string): Promise<Response> {
  const response = await fetch(url).catch(() => {
    throw new Error('The site cannot be reached. Check the connection, and try again.');
  });
  if (!response.ok) throw new Error(ifMissing);
  return response;
}

export async function fetchJson<Data>(url: string, ifMissing: string): Promise<Data> {
  return (await fetchFile(url, ifMissing)).json();
}
