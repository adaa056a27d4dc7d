#!/usr/bin/env bash
# Runs a relay until it is stopped: a NATS server with limits, and the browser build beside it. See docs/online.md.
set -euo pipefail
source "$(dirname "$0")/packages.sh"

usage() {
    cat <<'END'
relay.sh [OPTION...]
  --port N                 for programs (4222); WebSockets are on N + 4000, and the page on N + 4001
  --bind ADDRESS           listen on that address alone
  --site FOLDER            serve this browser build, in place of building one
  --no-site                serve no page
  --cert FILE --key FILE   use TLS for the WebSockets and the page
  --config FILE            add this to the NATS server's configuration, such as a cluster
END
}

refuse() {
    echo "relay.sh: $1" >&2
    exit 2
}

port=4222 bind=0.0.0.0 site='' serves_site=true cert='' key='' config=/dev/null
while (($#)); do
    case $1 in
    --help) usage && exit ;;
    --no-site) serves_site=false ;;
    --port | --bind | --site | --cert | --key | --config)
        (($# > 1)) || refuse "$1 needs a value"
        declare "${1#--}=$2"
        shift
        ;;
    *) refuse "unknown option '$1'; --help lists them" ;;
    esac
    shift
done
if ! [[ $port =~ ^[1-9][0-9]{0,4}$ ]] || ((port > 61534)); then refuse "--port must be from 1 to 61534, not '$port'"; fi
[ "${cert:+given}" = "${key:+given}" ] || refuse "--cert and --key go together"
for file in "$config" ${cert:+"$cert" "$key"} ${site:+"$site/index.html"}; do
    [ -r "$file" ] || refuse "cannot read $file"
done

unpack_missing nats-server nats-server
if $serves_site; then
    install_missing python3
    [ -n "$site" ] || site=$("$root/cmake/browser.sh")
fi

tls='no_tls: true'
[ -z "$cert" ] || tls="tls { cert_file: \"$cert\", key_file: \"$key\" }"
exec 3< <(
    cat - "$config" <<END
host: "$bind"
port: $port
max_payload: 1200
max_control_line: 512
max_connections: 2000
max_subscriptions: 4
max_pending: 262144
write_deadline: "2s"
ping_interval: "20s"
websocket { host: "$bind", port: $((port + 4000)), $tls }
no_auth_user: player
authorization { users: [ { user: player, password: unused, permissions: { publish: "hw.*", subscribe: "hw.*" } } ] }
END
)
echo "Players set online.relay to this machine's name and port $port." >&2
$serves_site || exec nats-server --config /dev/fd/3

trap 'jobs -p | xargs -r kill 2>/dev/null; wait' EXIT
nats-server --config /dev/fd/3 &
python3 -B "$root/cmake/serve_site.py" "$site" "$bind" "$port" ${cert:+"$cert" "$key"} &
wait -n
