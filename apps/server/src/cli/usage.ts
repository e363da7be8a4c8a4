export const defaultPort = 8642;

export const usage = `Usage: howdah [--data DIR] COMMAND

Commands:
  serve                Start the IDE, and print a link to it
    --port N           The port; 0 picks a free one (default: ${defaultPort})
    --host H           The address to listen on (default: 127.0.0.1)
    --allow-host NAME  Also answer to this host name; may be repeated
    --tls-cert FILE    Serve HTTPS with this certificate (PEM)…
    --tls-key FILE     …and its key
    --public-url URL   The address that users open, such as a reverse proxy's
    --trust-proxy IP   Believe the X-Forwarded headers from this address or range; may be repeated
    --log-level LEVEL  error, warn, or info for a line for each request (default: warn)
  login-link           Print a one-time link that signs in the owner
  backup FILE          Write all the data to a new file; the server may go on running
  restore FILE         Fill an empty data folder from a backup
  run FILE.ts [ARGS]   Compile a program and run it; ARGS belong to the program
  streaming OPTIONS    Run a Hadoop Streaming job; see howdah streaming -help
  shake FILE.ts [ARGS] Run a program in the other ways that Hadoop may choose, changing no file;
                       exits 0 if the answer holds, 1 if it changes, 2 if it cannot run
  shake streaming …    The same, for a Streaming job
  check LAB [PROJECT]  Mark a project's folder, by default the lab's own solution;
                       exits 0 for full marks, 1 for less, 2 if it cannot mark
  fs -COMMAND [ARGS]   Work with HDFS, as with hadoop fs; see howdah fs -help
  location add NAME    Add a real Hadoop cluster as a location
    --from PATH        Read its *-site.xml files, or their folder; other options override them
    --webhdfs URL, --hdfs-uri URI, --resource-manager URL, --history-server URL
    --queue NAME, --user-prefix TEXT, --superuser NAME, --ca FILE.pem
    --map-host NAME=ADDRESS, --allow-host NAME, --job-setting NAME=VALUE
    --replace          Replace the settings of a location of this name
  location list        List the locations
  location test NAME   Try each of its services; exits 1 if one fails
  location remove NAME Forget it, and leave its files on the cluster

Options:
  --data DIR           The data folder (default: HOWDAH_DATA, else your usual place for data)
  --location NAME      For run, streaming, shake and fs, right after the command (default: built-in)
  --help               Print this text
  --version            Print the version
`;
