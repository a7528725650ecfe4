//go:build e2e

package https

import (
	"crypto/tls"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"ebbtide.dev/serving/test/internal/harness"
)

// BenchmarkThousandCertificates has Pebble issue 1,000 certificates, and compares a gateway before and after. The machine's
// speed drifts meanwhile, so each handshake is timed against one with a controller's webhook.
func BenchmarkThousandCertificates(b *testing.B) {
	const many = 1000
	e := newEnv(b)
	ca := startPebble(e, pebbleOptions{lifetime: 24 * time.Hour})
	ca.use(e, map[string]string{"certificates-per-week": "disabled", "orders-per-three-hours": "disabled"})
	e.SetConfig("config-network", builtIn)
	pointDNS(e)
	hosts := []string{harness.Host(e.CreateReady("app", public))}
	gateway, controller := gateways(e)[0], leader(e)

	timed := func(address string, config *tls.Config) float64 {
		began := time.Now()
		conn, err := tls.Dial("tcp", address, config)
		e.Must(err)
		defer conn.Close()
		return float64(time.Since(began).Microseconds())
	}
	median := func(all []float64) float64 { return slices.Sorted(slices.Values(all))[len(all)/2] }
	measure := func() (micros, relative float64) {
		var own, control []float64
		for i := range 2 * many {
			own = append(own, timed(gateway.Status.PodIP+":8443", &tls.Config{ServerName: hosts[i%len(hosts)], RootCAs: ca.roots}))
			control = append(control, timed(controller.Status.PodIP+":10250", &tls.Config{ServerName: "webhook", InsecureSkipVerify: true}))
		}
		return median(own), median(own) / median(control)
	}
	resident := func() (bytes float64) {
		_, rest, _ := strings.Cut(e.ClientOf(gateway, "9090").Get(gateway.Name, "/metrics").Body, "\nprocess_resident_memory_bytes ")
		text, _, _ := strings.Cut(rest, "\n")
		bytes, err := strconv.ParseFloat(text, 64)
		e.Must(err)
		return bytes
	}

	_, withOne := measure()
	before, began := resident(), time.Now()
	for i := 1; i < many; i++ {
		hosts = append(hosts, hostOf(e, fmt.Sprint("host-", i)))
		createMapping(e, hosts[i], "app")
	}
	took := e.Within(15*time.Minute, "every mapping is Ready", func() error {
		if n := ca.count(finalize); n < many {
			return fmt.Errorf("%d are issued", n)
		}
		list, err := e.DomainMappings().List(e.Ctx, metav1.ListOptions{})
		for i := 0; err == nil && i < len(list.Items); i++ {
			err = harness.IsReady(&list.Items[i])
		}
		return err
	})
	b.Logf("All were Ready %v after the first was created, and %v after the last", time.Since(began).Round(time.Second), took.Round(time.Second))
	ca.expectCounts(e, many, many, many)

	var micros, withMany float64
	for b.Loop() {
		micros, withMany = measure()
	}
	b.ReportMetric(micros, "µs/handshake")
	b.ReportMetric(withMany/withOne, "1000/1")
	b.ReportMetric((resident()-before)/(many-1), "resident-B/host")
}
