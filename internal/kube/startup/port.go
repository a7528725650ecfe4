package startup

import (
	"fmt"
	"log"
	"os"
	"strconv"
	"strings"
)

// defaultWebhookPort is the kubelet's, to which firewalls such as GKE's already admit the API server.
const defaultWebhookPort = 10250

// WebhookPort returns the port that the variable WEBHOOK_PORT names, or the default. A bad value ends the process.
func WebhookPort() int {
	port, err := parseWebhookPort(os.Getenv("WEBHOOK_PORT"))
	if err != nil {
		log.Fatal(err)
	}
	return port
}

func parseWebhookPort(value string) (int, error) {
	if value = strings.TrimSpace(value); value == "" {
		return defaultWebhookPort, nil
	}
	port, err := strconv.ParseUint(value, 10, 16)
	if err != nil || port == 0 {
		return 0, fmt.Errorf("WEBHOOK_PORT: invalid value %q: it must be the number of the container's webhook port, such as 9443", value)
	}
	return int(port), nil
}
