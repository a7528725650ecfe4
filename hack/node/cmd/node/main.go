// Command node stands in for the kubelet, the container runtime and kube-proxy in the
// built-in cluster of hack/cluster.sh. docs/local-cluster.md says what it does and lacks.
//
// It keeps no state across runs, so a second run looks like a reboot.
// Start it in a PID namespace of its own, so that its containers end with it.
package main

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"flag"
	"log"
	"net/http"
	"net/netip"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/clientcmd"

	"ebbtide.dev/serving/hack/node/internal/images"
	"ebbtide.dev/serving/hack/node/internal/kubelet"
	"ebbtide.dev/serving/hack/node/internal/sandbox"
	"ebbtide.dev/serving/hack/node/internal/services"
)

type options struct {
	name, kubeconfig, dir, bridge, certFile, keyFile, taint string
	join                                                    netip.Addr
	address, serviceRange                                   netip.Prefix
}

func main() {
	var o options
	flag.StringVar(&o.name, "name", "node", "name of the Node")
	flag.StringVar(&o.kubeconfig, "kubeconfig", "", "how to reach the API server")
	flag.StringVar(&o.dir, "dir", "", "where to keep images and pods")
	flag.StringVar(&o.bridge, "bridge", "", "the bridge that pods are attached to")
	flag.StringVar(&o.certFile, "cert", "", "certificate that the node serves, and that the API server shows it")
	flag.StringVar(&o.keyFile, "key", "", "key of that certificate")
	flag.TextVar(&o.address, "address", netip.Prefix{}, "the node's address on the bridge, with the length of the pod range")
	flag.TextVar(&o.serviceRange, "service-range", netip.Prefix{}, "range of cluster IPs")
	flag.TextVar(&o.join, "join", netip.Addr{}, "on a further node, the address of the first, which serves DNS and Services for all")
	flag.StringVar(&o.taint, "taint", "", "key of a NoSchedule taint and of a label for the Node")
	flag.Parse()

	syscall.Umask(0o022) // Containers inherit it, and must be able to read the files that we write.
	log.Fatal(run(context.Background(), &o))
}

func run(ctx context.Context, o *options) error {
	client, err := connect(o.kubeconfig)
	if err != nil {
		return err
	}
	// The first node's pods get half of the network. Each further node has a /24 of the other half.
	first, podBits := o.address.Addr(), o.address.Bits()+1
	if o.join.IsValid() {
		first, podBits = o.join, 24
	}
	bridge, err := sandbox.OpenBridge(o.bridge, o.address, podBits, o.serviceRange, first)
	if err != nil {
		return err
	}
	self, err := os.Executable()
	if err != nil {
		return err
	}

	factory := informers.NewSharedInformerFactory(client, 0)
	node, err := kubelet.New(ctx, kubelet.Config{
		Name:       o.name,
		IP:         o.address.Addr().String(),
		DNS:        first.String(),
		Taint:      o.taint,
		APIService: o.serviceRange.Addr().Next().String(),
		PodsDir:    filepath.Join(o.dir, "pods"),
		InitBinary: filepath.Join(filepath.Dir(self), "container-init"),
		Bridge:     bridge,
		Images:     images.NewStore(filepath.Join(o.dir, "images")),
	}, client, factory)
	if err != nil {
		return err
	}
	var proxy *services.Controller
	if !o.join.IsValid() {
		if proxy, err = services.NewController(client, factory); err != nil {
			return err
		}
	}
	factory.Start(ctx.Done())
	factory.WaitForCacheSync(ctx.Done())
	if proxy != nil {
		go proxy.Run(ctx)
	}

	if err := node.Register(ctx); err != nil {
		return err
	}
	return serve(o, node.Handler())
}

func connect(kubeconfig string) (*kubernetes.Clientset, error) {
	config, err := clientcmd.BuildConfigFromFlags("", kubeconfig)
	if err != nil {
		return nil, err
	}
	config.QPS, config.Burst = 500, 1000
	config.ContentType = runtime.ContentTypeProtobuf
	return kubernetes.NewForConfig(config)
}

// serve answers the API server alone, so that no pod can read another's log.
func serve(o *options, handler http.Handler) error {
	cert, err := tls.LoadX509KeyPair(o.certFile, o.keyFile)
	if err != nil {
		return err
	}
	trusted := x509.NewCertPool()
	trusted.AddCert(cert.Leaf)
	server := &http.Server{
		Addr:              netip.AddrPortFrom(o.address.Addr(), kubelet.Port).String(),
		Handler:           handler,
		ReadHeaderTimeout: time.Minute,
		TLSConfig:         &tls.Config{Certificates: []tls.Certificate{cert}, ClientAuth: tls.RequireAndVerifyClientCert, ClientCAs: trusted},
	}
	return server.ListenAndServeTLS("", "")
}
