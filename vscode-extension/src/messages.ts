/** A notification turns "[text](command:...)" into a link, and messages quote the workspace. */
export function inert(message: string): string {
  return message.replaceAll("](", "] (");
}
