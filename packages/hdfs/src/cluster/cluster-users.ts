export const HOMES = "/user";

/** One to one, into the names that WebHDFS accepts. No result begins with the prefix and two underscores. */
export function clusterUserName(userPrefix: string, name: string): string {
  const escaped = name.replace(/[^A-Za-z\d._-]|^_|_(?=x)/gu, (character) => {
    return `_x${character.codePointAt(0)!.toString(16)}_`;
  });
  return userPrefix + escaped;
}

/** Howdah's own user on the cluster, which no person is mapped to. Its home holds what all jobs share. */
export function systemUserName(userPrefix: string): string {
  return `${userPrefix}__system`;
}

export function homeOf(clusterUser: string): string {
  return `${HOMES}/${clusterUser}`;
}

/** Where Hadoop looks for a job's files if `yarn.app.mapreduce.am.staging-dir` is `/user`. */
export function stagingFolderOf(clusterUser: string): string {
  return `${homeOf(clusterUser)}/.staging`;
}
