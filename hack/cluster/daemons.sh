# shellcheck shell=bash
# Starts and stops the built-in cluster's daemons. Needs STATE and NETNS.

# PIDs are reused, so identify PID prints a live process's PID together with its start time and the boot's ID.
identify() {
  local stat fields
  { stat=$(<"/proc/$1/stat"); } 2>/dev/null || return 1
  read -ra fields <<<"${stat##*) }"
  # The first thread can be a zombie while others still hold the process's ports.
  [[ ${fields[0]} != Z || ${fields[17]} != 1 ]] || return 1
  echo "$1 ${fields[19]} $(</proc/sys/kernel/random/boot_id)"
}

daemon_running() {
  local recorded
  [[ -s $STATE/run/$1 ]] || return 1
  recorded=$(<"$STATE/run/$1")
  [[ $(identify "${recorded%% *}") == "$recorded" ]]
}

daemon_stopped() { ! daemon_running "$1"; }

# start_daemon NAME CMD... runs CMD in the cluster's network. The daemon outlives this shell,
# so it must not inherit the shell's priority, environment or open files, such as locks.
start_daemon() {
  local name=$1 fd
  shift
  daemon_running "$name" && return
  (
    for fd in "/proc/$BASHPID/fd/"*; do
      fd=${fd##*/}
      ((fd < 3)) || exec {fd}>&-
    done
    exec setsid nice -n "$((-$(nice)))" nsenter --net="$NETNS" env -i -C / PATH="$PATH" "$@"
  ) </dev/null >>"$STATE/logs/$name.log" 2>&1 &
  identify $! >"$STATE/run/$name" || daemon_failed "$name" "did not start"
  disown
}

# stop_daemon NAME sends SIGKILL. No daemon has anything to save, and a crash is the harder fault for tests.
stop_daemon() {
  local pid
  daemon_running "$1" || return 0
  read -r pid _ <"$STATE/run/$1"
  kill -KILL "$pid"
  retry 60 daemon_stopped "$1" || die "$1 (PID $pid) does not end."
}

# await_daemon NAME CMD... waits until CMD succeeds in the cluster's network.
await_daemon() {
  local name=$1
  shift
  ready_or_dead() { daemon_stopped "$name" || nsenter --net="$NETNS" "$@"; }
  retry 180 ready_or_dead "$@" || daemon_failed "$name" "is not ready after 180 s"
  daemon_running "$name" || daemon_failed "$name" "has exited"
}

daemon_failed() {
  tail -n 20 "$STATE/logs/$1.log" >&2
  die "$1 $2. Its log is $STATE/logs/$1.log; 'hack/cluster.sh down' cleans up."
}
