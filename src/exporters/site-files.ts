/** What an export takes from the site. Each rejects with the reason why it cannot be had. */
export interface SiteFiles {
  /** The player's page, or the engine's source, as the build made them. */
  built(name: 'player.html' | 'source.json'): Promise<Response>;
  /** One of Framestep's own pictures. */
  picture(url: string): Promise<Response>;
}

export const NO_PLAYER = 'This copy of Framestep was built without the game player.';
