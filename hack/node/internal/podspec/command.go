package podspec

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"ebbtide.dev/serving/hack/node/internal/launch"
)

// Command merges a container's spec and variables with its image's defaults.
func Command(pod *corev1.Pod, c *corev1.Container, image *v1.Config, vars map[string]string) (launch.Command, error) {
	cmd := launch.Command{Dir: cmp.Or(c.WorkingDir, image.WorkingDir, "/")}

	switch {
	case len(c.Command) > 0:
		cmd.Argv = ExpandAll(slices.Concat(c.Command, c.Args), vars)
	case len(c.Args) > 0:
		cmd.Argv = slices.Concat(image.Entrypoint, ExpandAll(c.Args, vars))
	default:
		cmd.Argv = slices.Concat(image.Entrypoint, image.Cmd)
	}
	if len(cmd.Argv) == 0 {
		return cmd, errors.New("no command specified")
	}

	env := map[string]string{
		"PATH":     "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin",
		"HOME":     "/",
		"HOSTNAME": Hostname(pod),
	}
	for _, entry := range image.Env {
		name, value, _ := strings.Cut(entry, "=")
		env[name] = value
	}
	maps.Copy(env, vars)
	for _, name := range slices.Sorted(maps.Keys(env)) {
		cmd.Env = append(cmd.Env, name+"="+env[name])
	}

	err := setUser(&cmd, ptr.Deref(pod.Spec.SecurityContext, corev1.PodSecurityContext{}),
		ptr.Deref(c.SecurityContext, corev1.SecurityContext{}), image.User)
	return cmd, err
}

func setUser(cmd *launch.Command, pod corev1.PodSecurityContext, c corev1.SecurityContext, imageUser string) error {
	if uid := cmp.Or(c.RunAsUser, pod.RunAsUser); uid != nil {
		cmd.UID = int(*uid)
	} else {
		user, group, _ := strings.Cut(imageUser, ":")
		var userErr, groupErr error
		cmd.UID, userErr = strconv.Atoi(cmp.Or(user, "0"))
		cmd.GID, groupErr = strconv.Atoi(cmp.Or(group, "0"))
		if userErr != nil || groupErr != nil {
			return fmt.Errorf("image has non-numeric user (%s), which this node cannot look up: set runAsUser", imageUser)
		}
	}
	if gid := cmp.Or(c.RunAsGroup, pod.RunAsGroup); gid != nil {
		cmd.GID = int(*gid)
	}
	if cmd.UID == 0 && ptr.Deref(cmp.Or(c.RunAsNonRoot, pod.RunAsNonRoot), false) {
		return errors.New("container has runAsNonRoot and image will run as root")
	}

	cmd.Groups = []int{cmd.GID}
	if pod.FSGroup != nil {
		cmd.Groups = append(cmd.Groups, int(*pod.FSGroup))
	}
	for _, group := range pod.SupplementalGroups {
		cmd.Groups = append(cmd.Groups, int(group))
	}
	return nil
}
